### This catalogue was made by a language model and has not been read by a native speaker.

language-tag = fr
decimal-separator = ,
join-sentences = { $first } { $second }
join-comma = { $first }, { $second }
join-and = { $first } et { $second }

## Names. Each is plain text. A catalogue may add openings, with a hyphen between the words:
## name-Tiger, name-No-Kung-Continuation.

name-black = Noir
name-white = Blanc
name-pass = passe
name-easy = facile
name-medium = moyen
name-hard = difficile
name-expert = expert
name-master = maître
name-imposed = imposé
name-forced = forcé
name-best = meilleur coup
name-good = bon coup
name-inaccuracy = imprécision
name-mistake = faute
name-blunder = gaffe
name-octagon = octogone
name-diamond = losange
name-cross = croix
name-round = rond
name-windows = fenêtres
name-harbour = port
name-barrel = tonneau
name-crab = crabe
name-pinwheel = moulinet
name-kite = cerf-volant
name-islands = îles
name-Enter = Entrée
name-Esc = Échap
name-Del = Suppr
name-Shift = Maj
name-Perpendicular = Perpendiculaire
name-Tiger = Tigre
name-Stephenson = Tigre diagonale
name-Comp-Oth = Tigre diagonale moderne
name-Lightning-Bolt = Tigre diagonale française
name-No-Kung = Tigre diagonale classique
name-Rose-Bill = Triangle
name-Central-Rose-Bill = Triangle centrale
name-Leader-s-Tiger = Tigre compacte
name-Rose-Birdie = Rose transverse
name-Flat = Rose plate
name-Rotating-Flat = Rose plate tournante
name-Horse = Cheval
name-Cat = Chat
name-Italian = Italienne
name-Diagonal = Diagonale
name-Cow = Diagonale classique
name-Aircraft = Avion
name-Cow-Bat = Cambridge
name-Chimney = Cheminée
name-Heath-Bat = Heath Comp’Oth
name-Heath-Chimney = Heath cheminée
name-Snake = Campagnarde
name-Pyramid = Campagnarde damier
name-Raccoon-Dog = Peccerillo
name-Rocket = Coquelicot
name-X-Square = Ouverture X
name-Parallel = Parallèle

## The rules

how-to-play-moving = Jouer
how-to-play-winning = Gagner
how-to-play-marks = Repères
how-to-play-corners = Coins
how-to-play-choices = Mobilité
how-to-play-the-end = Finale
how-to-play-other-games = Autres jeux
how-to-play-moving-text = Noir commence. Posez un pion de façon à encadrer une rangée de pions adverses entre lui et l’un des vôtres. Tous les pions encadrés sont retournés, dans les huit directions.
how-to-play-winning-text = Sans coup possible, vous passez automatiquement. Quand personne ne peut plus jouer, le camp qui a le plus de pions gagne.
how-to-play-marks-text = Un point sur une case vide indique un coup possible. La marque rouge, ou les crochets, signalent le dernier pion posé.
how-to-play-corners-text = Un coin n’est jamais retourné et protège ses voisins. Évitez les cases voisines d’un coin vide : elles le livrent à l’adversaire.
how-to-play-choices-text = Avoir plus de pions au début compte peu. Retournez-en peu, restez au centre et laissez si peu de coups à l’adversaire qu’il doive en jouer un mauvais.
how-to-play-the-end-text = Essayez de jouer le dernier coup dans chaque trou (groupe de cases vides).
how-to-play-other-games-text = Les réglages proposent d’autres plateaux, où une case bloquée interrompt une rangée. Ils proposent aussi le jeu inversé : il faut y finir avec le moins de pions, et un coin devient un fardeau.

## The coach's reasons. Each is a phrase whose subject is a move: "g7 gives away the h8 corner".
## $instead is the figure that the best move would have given.

reason-only-winning-move = est le seul coup gagnant
reason-takes-corner = prend un coin
reason-forces-pass = ne laisse aucun coup à l’adversaire
reason-leaves-few-moves = ne laisse { $value ->
        [one] qu’un coup
       *[other] que { $value } coups
    } à l’adversaire
reason-gains-stable-discs = gagne { $value } pions définitifs
reason-takes-last-in-region = obtient le dernier coup dans son trou
reason-gives-corner = donne le coin { $value }
reason-loses-corner = perd bientôt le coin { $value }
reason-next-to-empty-corner = se place à côté du coin vide { $value }
reason-loses-last-in-region = perd le dernier coup dans son trou ({ $value })
reason-misses-corner = manque l’occasion de prendre le coin { $value }
reason-cedes-diagonal = laisse à l’adversaire le contrôle de la diagonale { $first }-{ $second }
reason-misses-diagonal = manque l’occasion de contrôler la diagonale { $first }-{ $second }
reason-allows-wedge = permet une insertion adverse en { $value }
reason-unbalanced-edge = conduit à un bord de cinq ({ $first }-{ $second })
reason-allows-stoner-trap = tombe dans un piège de Stoner visant le coin { $value }
reason-concedes-stable-discs = donne { $count } pions définitifs à l’adversaire au lieu { $instead ->
        [0] d’aucun
        [one] d’un seul
       *[other] de { $instead }
    }
reason-loses-edge = { $count ->
        [0] ne laisse au final aucun pion
        [one] ne laisse au final qu’un pion
       *[other] ne laisse au final que { $count } pions
    } à son camp sur le bord { $corners-first }-{ $corners-second }, au lieu de { $instead }
reason-allows-wipeout = laisse l’adversaire prendre tous les pions
reason-runs-out-of-moves = oblige { NAME($value) } à passer
reason-misses-forced-pass = manque l’occasion de faire passer l’adversaire
reason-fewer-moves = { $count ->
        [0] ne laisse aucun coup
        [one] ne laisse qu’un coup
       *[other] ne laisse que { $count } coups
    } à { NAME($color) } au lieu de { $instead }
reason-few-safe-moves = { $count ->
        [0] ne laisse à { NAME($color) } que des coups voisins d’un coin vide
        [one] ne laisse à { NAME($color) } qu’un coup à l’écart des coins vides au lieu de { $instead }
       *[other] ne laisse à { NAME($color) } que { $count } coups à l’écart des coins vides au lieu de { $instead }
    }
reason-more-replies = donne { $count } coups à l’adversaire au lieu { $instead ->
        [0] d’aucun
        [one] d’un seul
       *[other] de { $instead }
    }
reason-larger-frontier = laisse à { NAME($color) } { $count } pions en frontière au lieu { $instead ->
        [0] d’aucun
        [one] d’un seul
       *[other] de { $instead }
    }
reason-builds-wall = construit un mur de { $value } pions
reason-not-quiet = { $value ->
        [0] ne retourne aucun pion
        [one] retourne 1 pion
       *[other] retourne { $value } pions
    } en frontière alors qu’il existe un coup tranquille
reason-allows-quiet-move = permet la réponse tranquille { $value }
reason-gives-access = donne à l’adversaire l’accès à { $value }
reason-loses-access = perd l’accès à { $value }
reason-yields-square = laisse l’adversaire jouer le premier en { $value }
reason-spends-free-move = dépense un coup de réserve qui pouvait attendre
reason-gives-free-move = donne à l’adversaire un coup de réserve en { $value }
reason-loses-tempo = perd un temps, car l’adversaire a le dernier coup sur ce bord ({ $value })
reason-loses-region = donne à l’adversaire le dernier coup dans le trou autour de { $value }
reason-loses-last-move = cède la parité : l’adversaire a le dernier coup ({ $value })
reason-misses-stoner-trap = manque l’occasion de tendre un piège de Stoner visant le coin { $value }
reason-poisoned = est empoisonné : il { $value ->
        [0] ne retourne aucun pion
        [one] retourne 1 pion
       *[other] retourne { $value } pions
    } en frontière dans une autre direction
reason-breaks-wall = perce le mur adverse de { $value } pions
reason-flips-more-frontier = retourne { $count } pions en frontière alors { $instead ->
        [one] qu’un seul suffirait
       *[other] que { $instead } suffiraient
    }
reason-spoils-own-move = gâche son propre bon coup en { $value }
reason-enters-even-region = entame un trou pair de { $value } cases alors qu’il existe un trou impair
reason-allows-sweep = permet à { $square } de retourner définitivement { $count } pions
reason-keeps-fewer-discs = { $count ->
        [0] ne retourne définitivement aucun pion
        [one] ne retourne définitivement qu’un pion
       *[other] ne retourne définitivement que { $count } pions
    } au lieu { $instead ->
        [one] d’un
       *[other] de { $instead }
    }
reason-is-quiet = est tranquille : il ne retourne aucun pion en frontière
reason-keeps-quiet-move = garde sous la main un coup tranquille en { $value }
reason-gains-access = obtient l’accès à { $value }
reason-gets-there-first = prend une case que l’adversaire convoite aussi
reason-denies-access = prive l’adversaire de l’accès à { $value }
reason-poisons-reply = empoisonne la réponse { $value }
reason-gains-tempo = gagne un temps en obtenant le dernier coup sur ce bord ({ $value })
reason-wedges = obtient une insertion en { $value }
reason-keeps-discs = { $value ->
        [0] ne retourne définitivement aucun pion
        [one] retourne définitivement 1 pion
       *[other] retourne définitivement { $value } pions
    }
reason-stuck-with-corner = conduit à prendre le coin { $value }, qui ne sera jamais retourné
reason-stuck-with-stable-discs = laisse à { NAME($color) } { $count } pions définitifs au lieu { $instead ->
        [0] d’aucun
        [one] d’un seul
       *[other] de { $instead }
    }
reason-spares-corner = manque l’occasion de forcer l’adversaire à prendre le coin { $value }
phrase-c-square = occupe la case C voisine du coin vide { $value }
phrase-x-square = occupe la case X voisine du coin vide { $value }
phrase-poisoned-by = est empoisonné : il serait tranquille s’il ne retournait pas aussi { $value-list }
phrase-passes-up-corner = néglige le coin { $value }
phrase-with = { $reason } avec { $line }
phrase-after = { $reason } après { $line }

## Hints, puzzles and comments

advice = { $reasons-count ->
        [0] { NAME($suggested) }
        [1] { NAME($suggested) } { $reasons-first }
       *[other] { NAME($suggested) } { $reasons-first } et { $reasons-second }
    }
judgement-fails = { $margin ->
        [0] { $tried } ne donne que la nulle
       *[other] { $tried } perd de { $margin-size }
    }{ $refutation-count ->
        [0] { "" }
       *[other] { "\u00A0" }: { $refutation }
    }
judgement-keeps-win = { $tried } conserve le gain ; { $replies-count ->
        [0] { NAME($defender) } doit passer
       *[other] { NAME($defender) } répond { $replies-list }
    }
judgement-wins = { $replies-count ->
        [0] { $tried } gagne de { $margin }
       *[other] { $tried } gagne de { $margin } après { $replies-list }
    }
comment-in-book = Coup de bibliothèque.
comment-graded = { CAPITAL(NAME($grade)) }{ $grade ->
        [imposed] .
        [forced] .
        [best] .
       *[other] { "\u00A0" }: { $is_exact ->
            [yes] perd { $loss-whole } { $loss-whole ->
                [one] pion.
               *[other] pions.
            }
           *[no] { $loss-tenths ->
                [0] équivaut au meilleur coup.
               *[other] perd environ { $loss } { $loss-size ->
                    [one] pion.
                   *[other] pions.
                }
            }
        }
    }
comment-throws-away = { CAPITAL(NAME($grade)) } : perd { $loss } { $loss ->
        [one] pion
       *[other] pions
    } et laisse échapper { $was_win ->
        [yes] la victoire
       *[no] la nulle
    }.
comment-merits = { $reasons-count ->
        [1] { $played } { $reasons-first }.
       *[other] { $played } { $reasons-first } et { $reasons-second }.
    }
comment-fault = { $played } { $explanation }.
comment-other-fault = De plus, ce coup { $value }.
comment-punishment = La réfutation est { $value }.
comment-best = Le meilleur coup était { $square }{ $is_only_win ->
        [yes] , le seul qui gagne
       *[no] { "" }
    }{ $merit-kind ->
        [none] .
       *[other] { "\u00A0" }; il { $merit }.
    }
comment-usual = Coup de bibliothèque courant : { $percent } % des joueurs le choisissent, bien que le moteur préfère { $best }.
comment-same-as = La même occasion a été manquée au coup { $value }.
comment-harmless = Cela ne change guère les chances de gain.
comment-moment = Coup { $number } : { $played } fait passer les chances de gain de { NAME($color) } de { $chances-first } % à { $chances-second } %.
comment-remark = { $remark } : { $percent ->
        [0] moins de 1 %
       *[other] { $percent } %
    } des joueurs classés { $rating } { $remark-kind ->
        [hard-to-find] joueraient { $best }
       *[other] feraient cette erreur
    }.
comment-left-book = Ce coup sort de la bibliothèque.
remark-natural-slip = Erreur naturelle
remark-careless-slip = Erreur d’inattention
remark-hard-to-find = Difficile à trouver
idea-corners = coins
idea-diagonals = diagonales
idea-edges = pièges sur les bords
idea-stability = pions définitifs
idea-mobility = mobilité
idea-frontier = murs, coups tranquilles
idea-access = accès
idea-tempo = temps (tempo)
idea-parity = parité
idea-counting = comptage en finale
phase-opening = ouverture
phase-midgame = milieu de partie
phase-endgame = finale

## The status line

who-you = Vous
who-computer = L’ordinateur
who-side = { CAPITAL(NAME($value)) }
status-played = { $who-kind ->
        [you] Vous avez joué
       *[other] { $who } a joué
    } { $squares-list }{ $you_passed ->
        [yes] , car vous avez dû passer.
       *[no] .
    }
status-passes = { $value-kind ->
        [you] Vous ne pouvez pas jouer et passez.
       *[other] { $value } ne peut pas jouer et passe.
    }
status-to-move = { $value-kind ->
        [you] À vous de jouer.
        [computer] L’ordinateur réfléchit...
       *[other] À { $value } de jouer.
    }
status-looking-for-hint = Recherche d’un indice...
status-hint = Indice : { $value }.
status-game-over = Partie terminée. { $value }.
status-to-play-and-win = { CAPITAL(NAME($value)) } joue et gagne.
status-checking = Vérification de { $value }...
status-judged = { $value }.
status-refuted = Parcourez la suite, ou annulez pour réessayer.
status-solved = Résolu !
verdict-wins = { $who-kind ->
        [you] Vous gagnez { $black }-{ $white }
       *[other] { $who } gagne { $black }-{ $white }
    }
verdict-draw = Partie nulle, { $each }-{ $each }
verdict-resigned = { $value-kind ->
        [you] Vous avez abandonné
       *[other] { $value } a abandonné
    }
verdict-wins-on-time = { $value-kind ->
        [you] Vous gagnez au temps
        [computer] Vous perdez au temps
       *[other] { $value } gagne au temps
    }
outcome-win = { NAME($value) } gagne
outcome-draw = partie nulle
tally-wins = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }
tally-black = Noir { $black }, Blanc { $white }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }

## The settings, as phrases with commas between them

fact-computer = vous avez { NAME($color) } contre l’ordinateur ({ $strength }{ $adapts ->
        [yes] , auto
       *[no] { "" }
    })
fact-two-players = deux joueurs
fact-board = plateau { NAME($value) }
fact-fewest-win = jeu inversé
fact-xot = départ XOT
fact-handicap = handicap de { $value } { $value ->
        [one] coin
       *[other] coins
    }
fact-custom-start = départ personnalisé
fact-clock = { $value } par joueur
strength-rating = classé { $value }

## Notices

notice-place = Coup { $at } sur { $length }.
notice-solving = Résolution...
notice-solution = { $margin-kind ->
        [zero] { $line } donne la nulle.
        [positive] { $line } gagne de { $margin }.
       *[negative] { $line } perd de { $margin-size }.
    }
notice-looking-for-puzzle = Recherche d’un problème...
notice-no-puzzle-in-game = La finale de cette partie ne fournit aucun problème.
notice-no-puzzle-in-history = Vos dernières parties ne fournissent aucun problème.
notice-no-puzzle-on-board = Aucun problème de ce type n’a été trouvé sur ce plateau.
notice-cannot-win = Ce n’est pas un problème à résoudre : { NAME($value) } ne peut pas gagner.
notice-editing = { CAPITAL(NAME($value)) } a le trait. Chaque case devient tour à tour noire, blanche, bloquée, puis vide.
notice-not-playable = Cette position n’est pas encore jouable : { $value }.
notice-missed-before = Vous avez déjà manqué cette position.
notice-slip = { $tried } perd environ { $loss } { $loss-size ->
        [one] pion
       *[other] pions
    }{ $better-kind ->
        [none] { "" }
       *[other] , et { $better } est meilleur
    }. Réessayez.
notice-off-line = { $tried } ne figure pas dans vos lignes, qui prévoient ici { $expected }. Réessayez.
notice-find-better = Dans la partie, { NAME($color) } a joué ici { $played }. Trouvez mieux.
notice-good-move = { $is_clean ->
        [yes] C’est un bon coup.
       *[no] C’est un bon coup. Cette position reviendra.
    }
notice-good-after-all = Une recherche plus profonde que celle du bilan montre que ce coup est finalement bon.
notice-reply-loses = Ce coup perd environ { $value } { $value-size ->
        [one] pion
       *[other] pions
    }.
notice-weak-move = Après { $after }, le coup { $played } de { NAME($color) } ({ $games } { $games ->
        [one] partie
       *[other] parties
    }) perd environ { $loss } { $loss-size ->
        [one] pion
       *[other] pions
    } par rapport à { $better }.
notice-all-practised = C’était la dernière position à travailler.
notice-would-go-on = La suite serait { $value }.
notice-reply-is-coming = L’adversaire va répondre...
notice-line-ends = { $is_clean ->
        [yes] La ligne s’arrête ici, sans erreur.
       *[no] La ligne s’arrête ici. Ce que vous avez manqué reviendra.
    }
notice-side-game-does-not-count = Une partie annexe ne compte pas.
notice-start-does-not-count = Avec ce départ, la partie ne compte pas.
notice-already-counted = Cette partie a déjà été comptée.
notice-new-rating = Votre classement est maintenant de { $value-whole }{ $value-kind ->
        [provisional] { " " }(provisoire).
       *[settled] .
    }
notice-rated = { $is_over ->
        [yes] Cette partie a compté pour le classement.
       *[no] Cette partie compte pour le classement.
    }
notice-not-rated = Partie non classée : { $value }.
notice-only-loss-is-rated = Seule une défaite compte pour le classement : { $value-kind ->
        [undo] un coup a été annulé
       *[other] vous avez utilisé { $value }
    }.
notice-would-be-aided = Si vous utilisez { $value }, cette partie ne comptera pour le classement qu’en cas de défaite.
notice-caveat = { $value }.
notice-only-this-line = Ceci n’est que la ligne affichée. Choisissez SGF ou PGN pour toute l’étude, avec ses noms, ses commentaires et ses autres lignes.
notice-leaves-out = Ce que ce format omet : { $value }.
notice-games-left-out = { $others ->
        [0] La partie { $first } est omise : { $cause }.
        [one] La partie { $first } et une autre sont omises : { $cause }.
       *[other] La partie { $first } et { $others } autres sont omises : { $cause }.
    }
aid-undo = l’annulation
aid-hint = un indice
aid-analysis = l’analyse
aid-review = le bilan
aid-puzzles = la recherche de problèmes
aid-editor = l’éditeur de position
aid-openings = la bibliothèque d’ouvertures
unrated-opponent = l’adversaire ne s’adapte pas à votre classement
unrated-variant = seuls le plateau et le but standard comptent
unrated-start = le départ n’est pas standard
unrated-aided = { $value-kind ->
        [undo] un coup a été annulé
       *[other] vous avez utilisé { $value }
    }
news-followed = Vous suivez la partie d’une autre fenêtre.
news-ours-replaced = Vous suivez la partie d’une autre fenêtre. La vôtre peut être reprise.
news-theirs-replaced = Un coup a aussi été joué dans une autre fenêtre. Sa partie peut être reprise.

## Titles and captions

heading = { $title } ({ $detail })
caption-players = { $black-kind ->
        [none] ?
       *[other] { $black }
    } contre { $white-kind ->
        [none] ?
       *[other] { $white }
    }
caption-first-moves = { $squares-count ->
        [0] Position
       *[other] { $squares-run }{ $has_more ->
            [yes] ...
           *[no] { "" }
        }
    }
caption-facts = { $event-kind ->
        [none] { "" }
       *[other] { $event },{ " " }
    }{ $date-kind ->
        [none] { "" }
       *[other] { $date },{ " " }
    }{ $extent }
caption-name = { $value }
caption-copy-of-your-game = Copie de votre partie
caption-close-it-to-play-on = Fermez-la pour continuer.
caption-unfinished = { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, { $settings }
caption-editor = Éditeur de position
caption-set-up-any-position = Composez la position de votre choix.
caption-puzzle = Problème
caption-win-against-perfect-defence = Gagnez contre une défense parfaite.
caption-from-this-game = { $more ->
        [0] Tiré de cette partie.
        [one] Tiré de cette partie, qui en contient un autre.
       *[other] Tiré de cette partie, qui en contient { $more } autres.
    }
caption-from-your-games = { $more ->
        [0] Tiré de vos parties.
        [one] Tiré de vos parties, qui en contiennent un autre.
       *[other] Tiré de vos parties, qui en contiennent { $more } autres.
    }
caption-drill = { $opening-kind ->
        [none] Toutes les ouvertures
       *[other] { NAME($opening) }
    } avec { NAME($color) }
caption-against = Contre { $name }, avec { NAME($color) }
caption-your-lines = Vos lignes avec { NAME($value) }
caption-opened-lines = La partie ouverte, avec { NAME($value) }
caption-your-errors = Vos erreurs
caption-to-repeat = { $value } { $value ->
        [one] position
       *[other] positions
    } à revoir
caption-more-positions = { $value ->
        [0] dernière position
        [one] encore 1 position
       *[other] encore { $value } positions
    }
caption-drill-progress = { $lines ->
        [0] aucune ligne jouée
       *[other] { $clean } { $clean ->
            [one] ligne réussie
           *[other] lignes réussies
        } sur { $lines }
    }{ $to_repeat ->
        [0] { "" }
       *[other] , { $to_repeat } à revoir
    }
caption-depth = profondeur { $value }
caption-exact = calcul exact
caption-rating = { $value-kind ->
        [none] aucun
       *[other] { $value }
    }
extent-discs = { $black }-{ $white }
extent-empties = { $value } { $value ->
        [one] case vide
       *[other] cases vides
    }
extent-moves = { $value } { $value ->
        [one] coup
       *[other] coups
    }

## Why something cannot be done. These have no capital and no full stop.

illegal-move-occupied = la case { $value } est déjà occupée
illegal-move-hole = la case { $value } est hors du plateau
illegal-move-no-flips = { $value } ne retourne aucun pion
illegal-move-pass-not-forced = un joueur qui peut jouer n’a pas le droit de passer
illegal-move-game-over = la partie est terminée
refusal-computers-turn = c’est à l’ordinateur de jouer
refusal-nothing-to-undo = il n’y a rien à annuler
refusal-nothing-to-redo = il n’y a rien à refaire
refusal-void-ticket = la réponse ne correspond pas à la demande en cours
refusal-nothing-to-restore = il n’y a aucune partie à reprendre
refusal-out-of-turn = ce n’est pas à { NAME($value) } de jouer
refusal-in-side-game = votre partie n’est pas sur le plateau : revenez-y d’abord
refusal-nothing-open = aucune partie n’est ouverte
refusal-no-such-move = ce coup n’existe pas dans la partie
refusal-cannot-open-there = la partie ne peut pas être tournée pour commencer sur cette case
refusal-nothing-to-review = il n’y a aucun coup à examiner
refusal-spoils-puzzle = les scores dévoileraient la solution
refusal-no-puzzle = aucun problème n’attend de coup
refusal-puzzle-too-large = un problème peut avoir au plus { $value } cases vides
refusal-changed-elsewhere = la partie a été modifiée dans une autre instance du programme
refusal-no-such-game = cette partie ne figure pas dans l’historique
refusal-no-such-study = cette étude n’existe pas
refusal-on-main-line = c’est la ligne principale, et non une variante
refusal-no-move-yet = aucun coup n’a encore été joué
refusal-record-full = la partie ne peut pas contenir un coup de plus
refusal-nothing-to-reopen = il n’y a aucune étude fermée à rouvrir
refusal-too-large-to-solve = seule une position d’au plus { $value } cases vides peut être résolue ici
refusal-in-editor = la position est en cours d’édition : utilisez-la ou quittez d’abord l’éditeur
refusal-nobody-can-move = aucun camp ne peut jouer : un coup doit encadrer des pions adverses
refusal-cannot-move = { NAME($value) } n’a aucun coup ici, le trait doit donc être à l’autre camp
refusal-in-drill = c’est impossible pendant un exercice
refusal-no-drill = aucun exercice n’attend de coup
refusal-nothing-to-practise = il n’y a rien à travailler ici
refusal-too-many-lines = un exercice peut avoir au plus { $value } lignes
refusal-no-player = choisissez d’abord un joueur dans l’explorateur d’ouvertures
refusal-no-such-opening = aucune ouverture ne porte ce nom
export-error-unknown-extension = terminez le nom par .txt, .ggf, .sgf, .pgn, .wtb, .obf ou .svg
export-error-history-as-picture = une image ne contient qu’une position : terminez le nom par .txt, .ggf, .sgf, .pgn ou .wtb
export-error-not-a-diagram = terminez le nom par .svg pour une image, ou par .txt pour du texte
export-error-exists = « { $value } » existe déjà : choisissez un autre nom
export-error-history = impossible de lire l’historique : { $value }
save-error-newer = la sauvegarde vient d’une version plus récente (format { $value } ; celle-ci lit jusqu’au format 3)
save-error-damaged = la sauvegarde est endommagée ({ $value })
save-error-newer-backup = la copie de secours vient d’une version plus récente (format { $value } ; celle-ci lit jusqu’au format 3)
save-error-not-a-backup = ce n’est pas une copie de secours, ou elle est endommagée ({ $value })
save-warning-set-aside = { $cause } ; elle est conservée sous le nom { $name }
save-warning-left-untouched = { $value } ; elle est laissée telle quelle, et cette partie n’est pas sauvegardée
save-warning-storage = cette partie n’est pas sauvegardée : { $value }
save-warning-unlocked = la sauvegarde continue sans verrou, ne gardez donc qu’une instance ouverte : { $value }
save-warning-history = les parties terminées restent dans la sauvegarde tant que l’historique ne peut pas être écrit : { $value }
save-warning-damaged-history = { $others ->
        [0] la ligne { $line } de l’historique est endommagée et ignorée
        [one] la ligne { $line } de l’historique et une autre sont endommagées et ignorées
       *[other] la ligne { $line } de l’historique et { $others } autres sont endommagées et ignorées
    }

## Files. "There" is the device that a backup came from.

imported = Import de { $games } { $games ->
        [one] partie terminée
       *[other] parties terminées
    }{ $unfinished_games ->
        [0] { "" }
        [one] { " " }et de 1 inachevée
       *[other] { " " }et de { $unfinished_games } inachevées
    }{ $known_games ->
        [0] .
        [one] { "\u00A0" }; 1 était déjà présente.
       *[other] { "\u00A0" }; { $known_games } étaient déjà présentes.
    }{ $studies ->
        [0] { "" }
       *[other] { " " }Études nouvelles ou modifiées : { $studies }.
    }{ $deleted_games ->
        [0] { "" }
       *[other] { " " }Parties supprimées sur l’autre appareil : { $deleted_games }.
    }{ $deleted_studies ->
        [0] { "" }
       *[other] { " " }Études supprimées sur l’autre appareil : { $deleted_studies }.
    }{ $drills ->
        [0] { "" }
       *[other] { " " }Exercices ayant progressé : { $drills }.
    }{ $reset_results ->
        [0] { "" }
       *[other] { " " }Résultats retirés du score sur l’autre appareil : { $reset_results }.
    }{ $left_out_games ->
        [0] { "" }
       *[other] { " " }Parties inachevées omises faute de place : { $left_out_games }.
    }
losses = { $value-count ->
        [0] rien
       *[other] { $value-list }
    }
loss-variations = les variantes
loss-names = les noms
loss-events = les tournois
loss-rounds = les rondes
loss-places = les lieux
loss-dates = les dates
loss-years = les années
loss-times-of-day = les heures
loss-ratings = les classements
loss-time-controls = les cadences
loss-imposed-moves = l’indication des coups imposés
loss-comments = les commentaires
loss-moves = les coups
loss-scores = les scores
loss-theoretical-scores = les scores théoriques
loss-results = les résultats
loss-differing-results = les résultats qui diffèrent du plateau
loss-endings = les motifs d’arrêt des parties
loss-evaluations = les évaluations
loss-thinking-times = les temps de réflexion
loss-marks = les symboles sur les coups
loss-notes-on-moves = les notes sur les coups
loss-notes-on-passes = les notes sur les passes
loss-repeated-tags = les balises répétées
loss-variation-details = le contenu des variantes autre que leurs coups
loss-unreadable-variations = les passages illisibles des variantes
loss-app-fields = les autres champs de l’application
loss-escaped-lines = les lignes commençant par % ou #
loss-logistello-numbers = le nombre qui suit les résultats de Logistello
loss-missing-names = les renvois à des noms absents des fichiers de noms
loss-text-between-games = le texte entre les parties
loss-invalid-bytes = les octets invalides dans l’encodage du texte
loss-other-games = les autres parties
loss-later-moves = les coups suivants
loss-tag = la balise { $value }
loss-unnamed-tags = les balises ou colonnes sans nom
loss-parts-of = { $value } (partiellement)
loss-more = d’autres éléments
caveat-names-elsewhere = WTHOR range les noms dans d’autres fichiers, ils sont donc omis
caveat-open-result = WTHOR ne peut pas laisser un résultat en suspens, les autres programmes tiendront donc le compte des pions pour définitif
caveat-win-without-score = WTHOR exige un score, une victoire sans score est donc notée 64-0

## Written reviews

report-page-title = Bilan de partie de Reversi
report-game = Partie { $value }
report-heading = Partie { $number } : { $title }, { $result }
report-no-names = Noir contre Blanc
report-no-moves = Il n’y a aucun coup à examiner.
report-finished = { $outcome } { $black }-{ $white }
report-finished-with-fewest = { $outcome } { $black }-{ $white } au jeu inversé
report-resigned = { $value } par abandon
report-on-time = { $value } au temps
report-stopped = { $outcome }, arrêt à { $black }-{ $white }
report-unfinished = inachevée à { $black }-{ $white }
report-opening = Ouverture : { $value }.
report-left-book = La partie est sortie de la bibliothèque au coup { $number }, quand { NAME($color) } a joué { $played }.
report-turned = La partie a basculé au coup { $number }, quand { NAME($color) } a joué { $played }.
report-exact = Les scores sont exacts à partir du coup { $number }, à { $empties } { $empties ->
        [one] case vide
       *[other] cases vides
    }.
report-play = { $side } : précision { $accuracy } ; { $errors }.
report-worst = Pires coups de { $side } : { $moves }.
report-loses = { $played } au coup { $number } perd { $loss }
report-and-worst = { $earlier } ; pour { NAME($color) }, { $worst }
report-game-column = partie
report-turned-column = tournant
report-players-column = joueurs, résultat et pires coups
report-side-column = camp
report-move-column = coup
report-score-column = score
report-best-column = meilleur
report-loss-column = perte
report-grade-column = jugement
report-in-book = bibliothèque, { $value }
report-harmless = { $value } (sans conséquence)
report-usual = bibliothèque, coup fréquent
report-repeats = { $grade } : manque la même occasion qu’au coup { $number }
report-graded = { $grade } : { $reasons }
report-also = et { $value }
report-reason = { $played } { $reason }
report-sentence = { $value }.
report-punishment = réfutation : { $value }
report-moments = Les moments décisifs
report-other-mistakes = Autres fautes
report-every-move = Tous les coups
report-graph-label = Évaluation après chaque coup
report-graph-caption = L’avance en pions après chaque coup. Chaque point renvoie à une erreur.
report-board-label = Plateau de Reversi, trait à { NAME($value) }
report-move = Coup { $number } : { NAME($color) } joue { $played }
report-where-it-turned = { $value }, le tournant de la partie
report-best = Meilleur coup : { $best }, { $score }
report-best-mark = (en bleu)
report-played = Coup joué : { $played }, { $score }
report-played-mark = (en rouge sur le premier diagramme)
report-before = Avant { $value }
report-after = Après { $value }
errors-inaccuracies = { $value } { $value ->
        [one] imprécision
       *[other] imprécisions
    }
errors-mistakes = { $value } { $value ->
        [one] faute
       *[other] fautes
    }
errors-blunders = { $value } { $value ->
        [one] gaffe
       *[other] gaffes
    }

## The controls of both games

ui-sentence = { $text }.
ui-cannot-open = impossible d’ouvrir { $path } : { $cause }
ui-side-against = { NAME($color) }/{ $strength }
ui-undo = Annuler
ui-redo = Refaire
ui-hint = Indice
ui-new-game = Nouvelle
ui-resign = Abandonner
ui-restore = Reprendre
ui-edit-board = Éditeur
ui-history = Historique
ui-studies = Études
ui-settings = Réglages
ui-analysis = Analyse
ui-review = Bilan
ui-openings = Ouvertures
ui-drill = Exercice
ui-open-a-game = Ouvrir une partie
ui-export = Exporter
ui-how-to-play = Règles du jeu
ui-keys = Touches
ui-open = Ouvrir
ui-rename = Renommer
ui-delete = Supprimer
ui-import-a-backup = Importer une copie de secours
ui-opponent = Adversaire
ui-level = Niveau
ui-rating = Classement
ui-you-play = Vous jouez
ui-board = Plateau
ui-goal = But
ui-starting-position = Départ
ui-clock = Temps
ui-most-discs = Le plus de pions
ui-fewest-discs = Le moins de pions
ui-custom = perso
ui-clear-the-board = Vider le plateau
ui-edit-the-board = Éditer la position
ui-reopen-the-last-study = Rouvrir la dernière étude
ui-reversi = Reversi
ui-main-line = Ligne princ.
ui-back = Retour
ui-side-to-move = Trait
ui-next-position = Position suiv.
ui-next-line = Ligne suiv.
ui-play = Jouer
ui-play-on = Continuer
ui-next-puzzle = Suivant
ui-in-book = biblio
ui-accuracy = Précision
ui-whose-turn = Trait
ui-discs = Pions
ui-tally = Score
ui-game-over = Partie terminée
ui-cancel = Annuler
ui-close = Fermer
ui-go-on = Continuer
ui-reset = Remettre à zéro
ui-puzzles = Problèmes
ui-what-costs-me-most = Mes points faibles
ui-export-all = Tout exporter
ui-what-costs-you-most = Vos points faibles
ui-what-costs-them = Points faibles : { $player }
ui-player = Joueur
ui-years = Années
ui-comment = Commentaire
ui-the-game = la partie

## The page

ui-blacks-clock = Pendule de Noir
ui-whites-clock = Pendule de Blanc
ui-first-move = Premier coup
ui-previous-move = Coup précédent
ui-next-move = Coup suivant
ui-last-move = Dernier coup
ui-back-to-the-main-line = Revenir à la ligne principale
ui-show-on-the-board = Montrer sur le plateau
ui-step-through-the-line-that = Parcourir la suite qui réfute ce coup
ui-step-through-the-line-of = Parcourir la suite du meilleur coup
ui-the-books-score-in-discs = Le score de la bibliothèque, en pions
ui-count-only-some-games = Ne compter que certaines parties
ui-that-players-colour = Couleur de ce joueur
ui-players-whose-name-fits = Joueurs dont le nom correspond
ui-where-this-player-goes-wrong = Là où ce joueur se trompe
ui-games-that-reach-this-position = Parties passant par cette position
ui-choose-any-number-of-files = Choisissez un ou plusieurs fichiers. Pour WTHOR, ajoutez ses fichiers de noms .JOU et .TRN.
ui-back-to-my-game = Revenir à ma partie
ui-move = Coup
ui-in-place-of-the-last = À la place du dernier coup
ui-next-moves = Coups suivants
ui-comment-on-this-move-or = Commenter ce coup ou lui donner un symbole
ui-lay-out-perfect-play-from = Dérouler la suite parfaite depuis cette position
ui-make-this-position-the-start = Commencer chaque nouvelle partie par cette position
ui-live-analysis = Analyse en direct
ui-review-this-game = Faire le bilan de cette partie
ui-the-book-and-the-games = La bibliothèque et les parties de vos fichiers
ui-practise-an-opening-or-repeat = Travailler une ouverture ou revoir vos erreurs
ui-positions-to-repeat = Positions à revoir
ui-endgame-puzzles = Problèmes de finale
ui-your-finished-games = Vos parties terminées
ui-export-or-share-this-game = Exporter ou partager cette partie
ui-best-lines = Meilleures suites
ui-set-up-any-position = Composer une position
ui-the-games-that-you-have = Les parties que vous avez modifiées
ui-language = Langue
ui-dark-theme = Thème sombre
ui-light-or-dark = Clair ou sombre
ui-fullscreen = Plein écran
ui-dismiss = Fermer le message
ui-new-to-reversi-read-how = Vous débutez ? Lisez les règles
ui-analyse = Analyser
ui-solve = Résoudre
ui-play-from-here = Jouer d’ici
ui-your-rating = Votre classement :
ui-reason-1 = Raison 1
ui-reason-2 = Raison 2
ui-punishment = Réfutation
ui-better-line = Mieux
ui-previous-error = Erreur préc.
ui-next-error = Erreur suiv.
ui-book = Biblio
ui-played = Joué
ui-no-move-is-known-from = Aucun coup n’est connu dans cette position.
ui-either-colour = Noir ou Blanc
ui-as-black = Avec Noir
ui-as-white = Avec Blanc
ui-what-costs-them-most = Ses points faibles
ui-show-more = Voir plus
ui-count-the-games-in-your = Compter les parties de vos fichiers
ui-game = Partie
ui-reviewing = Bilan en cours…
ui-make-main-line = Promouvoir
ui-delete-variation = Supprimer la variante
ui-hide-errors-that-changed-nothing = Masquer les erreurs sans effet
ui-puzzles-from-this-game = Problèmes de cette partie
ui-usual-start = Départ standard
ui-start-my-games-from-here = Commencer mes parties ici
ui-difficulty = Difficulté
ui-winning-chance = Chances de gain
ui-vs-computer = Ordinateur
ui-2-players = 2 joueurs
ui-moves-first = commence
ui-moves-second = répond
ui-board-and-goal = Plateau et but
ui-start-and-clock = Départ et pendule
ui-show-legal-moves = Afficher les coups légaux
ui-unfinished-games = Parties inachevées
ui-your-data = Vos données
ui-sound = Son
ui-download-it = Télécharger
ui-black-plays-at-the-end = Noir joue au bout de deux pions blancs suivis d’un pion noir, et les quatre pions sont alors noirs.
ui-game-or-board = Partie ou position
ui-find-a-game = Chercher une partie
ui-player-event-or-game-number = Joueur, tournoi ou n° de partie
ui-games = Parties
ui-exported-game = Partie exportée
ui-your-comment = Votre commentaire
ui-the-levels-from-the-weakest = Les niveaux, du plus faible au plus fort
ui-usual-title = Standard
ui-1-corner = 1 coin
ui-2-corners = 2 coins
ui-3-corners = 3 coins
ui-4-corners = 4 coins
ui-moves-or-board-to-start = Coups ou position de départ
ui-time-for-each-side = Temps par joueur
ui-drills-with-positions-to-repeat = Exercices avec des positions à revoir
ui-lines-to-practise = Lignes à travailler
ui-by-phase = Par phase
ui-by-idea = Par thème
ui-games-to-restore = Parties à reprendre
ui-finished-games = Parties terminées
ui-export-all-games-as = Format d’export de toutes les parties
ui-find-a-study = Chercher une étude
ui-name-player-or-comment = Nom, joueur ou commentaire
ui-export-these-studies-as = Format d’export de ces études
ui-name = Nom
ui-to-the-board = Aller au plateau
ui-arrows = Flèches
ui-move-the-cursor = Se déplacer
ui-space = Espace
ui-undo-redo = Annuler, refaire
ui-an-errors-reasons = Raisons d’une erreur
ui-punishment-better-line = Réfutation, meilleure suite
ui-openings-drill = Ouvertures, exercice
ui-history-studies = Historique, études
ui-open-export = Ouvrir, exporter
ui-paste-moves-a-board-or = Collez des coups, une position ou un lien, ou choisissez un fichier : GGF, SGF, PGN, WTHOR ou l’export d’une application. Votre partie est conservée.
ui-choose-a-file = Choisir un fichier
ui-add-names-from-jou-and = Ajouter les noms tirés des fichiers .JOU et .TRN
ui-export-this-game = Exporter cette partie
ui-link = Lien
ui-copy-link = Copier le lien
ui-format = Format
ui-transcript = Liste des coups
ui-picture-svg = Image (SVG)
ui-picture-with-numbered-moves = Image avec coups numérotés
ui-text-with-numbered-moves = Texte avec coups numérotés
ui-rotate = Tourner
ui-open-a-turned-copy = Ouvrir une copie réorientée…
ui-to-begin-on-f5 = Pour commencer en f5
ui-to-begin-on-e6 = Pour commencer en e6
ui-to-begin-on-d3 = Pour commencer en d3
ui-to-begin-on-c4 = Pour commencer en c4
ui-by-90-clockwise = De 90°, sens horaire
ui-mirrored-left-to-right = En miroir gauche-droite
ui-copy = Copier
ui-download = Télécharger
ui-mark = Symbole
ui-no-mark = Aucun
ui-mark-brilliant = Brillant
ui-mark-good = Bon
ui-mark-interesting = Intéressant
ui-mark-doubtful = Douteux
ui-mark-mistake = Faute
ui-mark-blunder = Gaffe
ui-save = Enregistrer
ui-play-a-rating = Adversaire classé
ui-a-rated-opponent-chooses-its = Un adversaire classé choisit ses coups et se trompe à peu près comme un humain. L’échelle est propre à ce jeu, avec Difficile à 1800. Ce n’est pas le classement d’une fédération.
ui-opponents-rating = Classement adverse
ui-adapt-to-me = S’adapter à moi
ui-you-then-get-a-rating = Vous obtenez alors votre propre classement, et chaque adversaire est choisi pour que la partie soit équilibrée. Après une annulation, un indice ou une autre aide, seule une défaite compte. Une partie au départ non standard n’est pas classée.
ui-start-a-new-game = Nouvelle partie
ui-most-discs-win = Le plus de pions
ui-fewest-discs-win = Le moins de pions
ui-each-board-and-each-goal = Chaque plateau et chaque but a son propre score. Seul le jeu standard compte pour le classement.
ui-xot-eight-random-even-moves = XOT : 8 coups au hasard, équilibrés (8×8)
ui-handicap-of-1-corner = Handicap de 1 coin
ui-handicap-of-2-corners = Handicap de 2 coins
ui-handicap-of-3-corners = Handicap de 3 coins
ui-handicap-of-4-corners = Handicap de 4 coins
ui-moves-or-a-board = Coups ou position…
ui-no-clock = Sans pendule
ui-another-time = Autre cadence…
ui-both-hold-for-every-new = Ces deux réglages valent pour chaque nouvelle partie. Les coins du handicap sont pour vous, ou pour Noir à deux joueurs. Les parties à handicap ou issues de votre propre position ne comptent pas dans le score.
ui-to-repeat = À revoir
ui-a-move-that-loses-too = Un coup qui perd trop, ou qui sort de vos lignes, est refusé. La position revient jusqu’à ce que vous la connaissiez.
ui-practise = Travailler
ui-your-side = Votre camp
ui-stop-a-move-that-loses = Refuser un coup qui perd plus de
ui-1-disc = 1 pion
ui-2-discs = 2 pions
ui-4-discs = 4 pions
ui-start-the-drill = Lancer l’exercice
ui-a-game-that-a-new = Les parties remplacées par une nouvelle attendent ici, la plus récente en premier. Choisissez-en une pour la reprendre.
ui-there-are-none-now = Il n’y en a aucune pour l’instant.
ui-each-game-that-you-finish = Chaque partie que vous terminez est conservée ici, pour en faire le bilan, y chercher des problèmes ou l’exporter.
ui-your-rating-title = Votre classement
ui-accuracy-over-time = Évolution de la précision
ui-puzzles-from-my-games = Problèmes de mes parties
ui-transcripts = Listes des coups
ui-last-boards = Positions finales
ui-each-game-that-you-comment = Chaque partie que vous commentez, ou dans laquelle vous essayez un coup, est conservée ici jusqu’à ce que vous la supprimiez.
ui-no-study-has-those-words = Aucune étude ne contient ces mots.
ui-export-these = Les exporter
ui-rename-the-study = Renommer l’étude
ui-your-games-studies-settings-and = Vos parties, vos études, vos réglages et votre score ne sont stockés que dans ce navigateur. Rien n’est envoyé ailleurs.
ui-the-browser-keeps-them-for = Le navigateur conserve ces données pour :
ui-at-present-they-are-not = Pour l’instant, elles ne sont pas sauvegardées.
ui-the-browser-has-agreed-to = Le navigateur a accepté de les conserver jusqu’à ce que vous effaciez les données du site.
ui-the-browser-has-not-agreed = Le navigateur ne s’est pas engagé à les conserver, et peut les effacer s’il manque de place ou après une longue absence.
ui-ask-it-to-keep-them = Demander leur conservation
ui-backup = Copie de secours
ui-one-file-holds-everything-and = Un seul fichier contient tout, et le jeu en terminal le lit aussi. Un import ajoute ce qui est nouveau, sans compter aucune partie deux fois.
ui-download-a-backup = Télécharger une copie de secours
ui-damaged-saves = Sauvegardes endommagées
ui-reset-the-score = Remettre le score à zéro…
ui-resign-this-game = Abandonner cette partie ?
ui-resign-for = { CAPITAL(NAME($color)) } abandonne ?
ui-the-game-ends-as-a = La partie se termine par une défaite.
ui-back-to-the-opened-game = Revenir à la partie ouverte
ui-nothing-was-resigned = l’abandon n’a pas eu lieu : { $cause }
ui-restore-the-unfinished-game = Reprendre la partie inachevée : { $game }
ui-engine-stopped = le moteur s’est arrêté, seul le jeu à deux reste possible : { $cause }
ui-this-game-is-rated = Cette partie compte pour le classement
ui-not-played = Coup non joué : { $cause }.
ui-square-hole = case bloquée
ui-square-empty = vide
ui-square-last-move = dernier coup
ui-square-legal-move = coup légal
ui-square-suggested = coup suggéré
ui-square-the-error = l’erreur
ui-square-shows-the-reason = illustre la raison
ui-square-best = meilleur coup
ui-square-exactly = exactement { $score }
ui-square-about = environ { $score }
ui-over = Fini
ui-fewest-win = Inversé
ui-initials-of-sides = NB=
ui-initials-of-results = VDN
ui-ratings = Classés
ui-reason = Raison
ui-show-how = Montrer en quoi { $played } { $reason }
ui-move-to-come = { CAPITAL(NAME($color)) } va jouer { $played }
ui-move-of-side = { CAPITAL(NAME($color)) } : { $played }
ui-comment-on = Commenter { $subject }
ui-the-comment-was-not-saved = le commentaire n’a pas été enregistré : { $cause }
ui-download-named = Télécharger { $name }
ui-files-on-this-device = les fichiers de cet appareil
ui-the-browser-has-agreed = Le navigateur a accepté.
ui-the-browser-has-declined-for = Le navigateur a refusé pour l’instant.
ui-every-score-goes-back-to = Tous les scores reviennent définitivement à zéro. L’historique garde ses parties.
ui-reset-the-score-sentence = Remettre le score à zéro ?
ui-the-score-is-reset = Le score est remis à zéro.
ui-the-backup-is-named = La copie de secours s’appelle { $name }.
ui-the-browser-cannot-be-asked = impossible de le demander au navigateur : { $cause }
ui-no-backup-was-made = aucune copie de secours n’a été faite : { $cause }
ui-the-score-was-not-reset = le score n’a pas été remis à zéro : { $cause }
ui-nothing-was-imported = rien n’a été importé : { $cause }
ui-date-unknown = Date inconnue
ui-lines-that-i-type = Mes propres lignes…
ui-write-one-line-to-a = Écrivez une suite de coups par ligne, ou collez une partie avec ses variantes.
ui-the-browser-refused-to-start = le navigateur a refusé de le lancer
ui-it-is-missing-from-this = il est absent de cette copie de la page, ou a été refusé
ui-reading-games = Lecture : déjà { $games-grouped } { $games ->
        [one] partie
       *[other] parties
    }…
ui-the-games-that-were-read = { $cause } ; les parties déjà lues sont conservées
ui-from-the-book = D’après la bibliothèque
ui-read-other-files = Lire d’autres fichiers
ui-player-scores = Score du joueur
ui-side-scores = Score { CAPITAL(NAME($color)) }
ui-practise-against-them-as = Prendre { NAME($color) } contre ce joueur
ui-many-games-of = { $player } : { $games-grouped } { $games ->
        [one] partie
       *[other] parties
    }
ui-many-games = { $games-grouped } { $games ->
        [one] partie
       *[other] parties
    }
ui-won-drawn-lost = { $wins } { $wins ->
        [one] gagnée
       *[other] gagnées
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] perdue
       *[other] perdues
    }
ui-a-link-holds-only-moves = Un lien ne contient que les coups.
ui-link-to-the-puzzle = Lien vers le problème
ui-binary-file = Un fichier binaire de { $bytes } octets, et deux autres pour les noms.
ui-the-link-is-copied = Le lien est copié.
ui-the-link-is-selected-for = Le lien est sélectionné : vous pouvez le copier.
ui-the-game-is-copied = La partie est copiée.
ui-the-game-is-selected-for = La partie est sélectionnée : vous pouvez la copier.
ui-over-the-limit = { $name } dépasse la limite de { $limit } Mo
ui-this-link-cannot-be-opened = impossible d’ouvrir ce lien : { $cause }
ui-matching-games = { $matching-grouped } { $matching ->
        [one] partie
       *[other] parties
    } sur { $total-grouped }
ui-delete-this-game = Supprimer cette partie ?
ui-finished-games-counted = { $games-grouped } { $games ->
        [one] partie terminée
       *[other] parties terminées
    }
ui-reviewing-games = Bilan de { $games-grouped } { $games ->
        [one] partie
       *[other] parties
    }…
ui-delete-game = Supprimer la partie { $number }
ui-it-leaves-the-history-and = Elle est retirée de l’historique et du score. Votre classement ne change pas.
ui-accuracy-lower = précision
ui-rename-named = Renommer { $title }
ui-delete-named = Supprimer { $title }
ui-is-deleted-for-good-with = L’étude « { $title } » sera définitivement supprimée, avec ses commentaires et ses variantes.
ui-delete-this-study = Supprimer cette étude ?
ui-choose-one-file-of-games = choisissez un seul fichier de parties, avec ses fichiers .JOU et .TRN s’il est au format WTHOR
ui-this-text = ce texte
ui-auto-title = Auto
ui-use-this-opponent = Choisir cet adversaire
ui-off-title = Sans
ui-auto-now = Auto, actuellement { $rating }
ui-what-decided-the-game = Les moments décisifs
ui-worst-moves = Pires coups de { NAME($color) }
ui-move-left-the-book = Sortie de bibliothèque au coup { $number }
ui-practise-errors-of = Revoir les erreurs de { NAME($color) }
ui-grade-and-loss = { CAPITAL(NAME($grade)) }, perte en pions : { $loss }
ui-history-not-stored = le navigateur n’a pas stocké la fin de l’historique : téléchargez une copie de secours avant de partir
ui-place-in-game = { $at } sur { $length }
ui-custom-title = Perso
ui-no-clock-lower = sans pendule
ui-this-start-cannot-be-used = ce départ est inutilisable : { $cause }
ui-this-clock-cannot-be-used = cette cadence est inutilisable : { $cause }
ui-plus-s-a-move = plus { $seconds } s par coup
ui-minutes = { $minutes-grouped } { $minutes ->
        [one] minute
       *[other] minutes
    }
ui-trend = { $name } sur { $games-grouped } { $games ->
        [one] partie
       *[other] parties
    } : { $first } à la première ({ $from }) et { $last } à la dernière ({ $to }). Le minimum est de { $lowest } et le maximum de { $highest }.
ui-now = Actuellement { $rating }
ui-most-discs-lower = le plus de pions
ui-fewest-discs-lower = le moins de pions
ui-its-moves-comments-and-branches = Ses coups, ses commentaires et ses branches seront perdus pour de bon.
ui-delete-this-variation-sentence = Supprimer cette variante ?
ui-next-moves-caption = Ensuite
ui-has-alternatives = a des variantes
ui-has-a-comment = a un commentaire
ui-variation-from-move = Variante à partir du coup { $number }
ui-instead-of = Au lieu de { $square }
ui-choose-a-row-to-see = Choisissez une ligne pour voir son exemple.
ui-there-were-no-errors = Il n’y a eu aucune erreur.
ui-reviewing-the-latest = Bilan { $games ->
        [one] de la dernière partie
       *[other] des { $games-grouped } dernières parties
    } : { $reviewed } { $reviewed ->
        [one] examinée
       *[other] examinées
    }…
ui-from-the-latest = D’après { $games ->
        [0] aucune partie
        [one] la dernière partie
       *[other] les { $games-grouped } dernières parties
    }.
ui-errors-and-example = { $errors-grouped } { $errors ->
        [one] erreur
       *[other] erreurs
    }, par exemple { $played }, qui perd { $loss }
ui-discs-a-game = pions/partie : { $discs }

## The terminal game. Its window may be 80 columns wide, so keep these short.

ui-exported-to = Exporté vers { $path }.
ui-backed-up-to = Copie de secours écrite dans { $path }.
ui-there-are-no-games-there = aucune partie ne s’y trouve
ui-is-not-a-file = { $path } n’est pas un fichier
ui-no-game-has-been-finished = Aucune partie n’a encore été terminée.
ui-no-studies = Aucune étude. Une partie en devient une si vous la modifiez.
ui-tally-is-reset = Score remis à zéro. L’historique garde ses parties.
ui-column-discs-a-game = pions/partie
ui-column-errors = erreurs
ui-column-example = exemple
ui-example-move = coup { $number }, { $played }, perd { $loss }
ui-start-here = Commencer ici
ui-study = Étude
ui-my-data = Mes données
ui-full-board = Grand plateau
ui-puzzle = Problème
ui-quit = Quitter
ui-back-up-everything-to-one = Tout copier dans un fichier de secours
ui-export-the-history = Exporter l’historique
ui-restore-an-unfinished-game = Reprendre une partie inachevée
ui-reset-the-tally = Remettre le score à zéro
ui-not-a-square = { $typed } n’est pas une case entre a1 et h8
ui-all = tout
ui-practise-against-this-player-as = S’entraîner contre ce joueur, avec { NAME($color) }
ui-find-what-costs-this-player = Trouver les points faibles de ce joueur
ui-list-the-games = Lister les parties
ui-read-files-of-games = Lire des fichiers de parties
ui-hide-the-openings = Masquer les ouvertures
ui-player-is = Joueur : { $player }
ui-years-are = Années : { $years }
ui-either = les deux
ui-colour-is = Couleur : { $color }
ui-computer = ordinateur
ui-shown = affichés
ui-hidden = masqués
ui-legal-moves = Coups légaux
ui-off = sans
ui-auto = auto
ui-usual = standard
ui-this-game-has-a-tally = Ce jeu a son propre score et n’est pas classé.
ui-auto-rates-you-and-picks = Auto : vous êtes classé, l’adversaire s’adapte.
ui-a-rated-opponent-plays-like = Un adversaire classé imite l’humain. Difficile = 1800.
ui-xot-eight-random-moves-that = XOT : huit coups au hasard, position équilibrée.
ui-a-handicap-in-corners-the = Handicap en coins ; la partie ne compte pas.
ui-a-start-of-your-own = Départ personnalisé ; la partie ne compte pas.
ui-make-the-fewest-discs-win = Changer de but : le moins de pions
ui-make-the-most-discs-win = Changer de but : le plus de pions
ui-analyse-this-position = Analyser cette position
ui-solve-it = La résoudre
ui-play-from-it = Jouer à partir d’ici
ui-make-it-the-start-of = En faire le départ des parties
ui-set-up-the-usual-start = Remettre le départ standard
ui-make-this-line-the-main = En faire la ligne principale
ui-delete-this-variation = Supprimer cette variante
ui-solve-this-position = Résoudre cette position
ui-list-my-studies = Lister mes études
ui-turn-by-90-degrees-clockwise = Tourner de 90 degrés, sens horaire
ui-turn-by-180-degrees = Tourner de 180 degrés
ui-turn-by-270-degrees = Tourner de 270 degrés
ui-mirror-left-to-right = Inverser la gauche et la droite
ui-write-a-comment = Écrire un commentaire
ui-remove-the-moves-mark = Retirer le symbole du coup
ui-turn-or-mirror-the-game = Appliquer une rotation ou une symétrie
ui-export-a-diagram-with-numbered = Exporter un diagramme numéroté
ui-mark-the-move = Marquer le coup { $mark }
ui-practise-errors = Revoir les erreurs de { NAME($color) }
ui-show-the-errors-that-changed = Afficher les erreurs sans effet
ui-hide-the-errors-that-changed = Masquer les erreurs sans effet
ui-begin-on = Commencer en { $square }
ui-not-saved = NON SAUVEGARDÉ
ui-title-puzzle = problème
ui-title-graded-puzzle = problème ({ NAME($difficulty) })
ui-title-editor = éditeur de position
ui-title-drill = exercice : { $subject }
ui-title-side-game = partie annexe : { $subject }
ui-title-variation = variante : { $subject }
ui-title-review = bilan : { $subject }
ui-typing = Jouer { $typed }_  (Entrée)
ui-analyse-solve-or-play = Analyser, résoudre, jouer
ui-explore = Explorer
ui-try-again = Réessayer
ui-to-mistake = Faute
ui-prev = Préc.
ui-next = Suiv.
ui-that-does-not-win = Ce coup ne gagne pas.
ui-click-a-square-or-press = Pour changer une case, cliquez dessus ou appuyez sur Entrée.
ui-analysis-game-over = Analyse, partie terminée
ui-tab-switch-to = Tab : passer à
ui-reviewing-moves = Bilan : coup { $done } sur { $length }
ui-analysis-reach = Analyse, { $reach }
ui-winning-chance-of = Chances de { NAME($color) } : { $percent } %
ui-decided = Décisif
ui-worst = Pires
ui-practise-or-hide-errors = Revoir/masquer les erreurs
ui-show-line = Suite
ui-better = Mieux
ui-why = Motif
ui-to-come = , à venir
ui-no-known-moves-from-here = Aucun coup connu ici.
ui-files-filters-and-games = Fichiers, filtres, parties
ui-column-games = parties
ui-column-score = score
ui-column-played = joué
ui-games-counted = { $games } { $games ->
        [one] partie
       *[other] parties
    }
ui-games-of = { $player } : { $games } { $games ->
        [one] partie
       *[other] parties
    }
ui-games-of-as = { $player } avec { NAME($color) } : { $games } { $games ->
        [one] partie
       *[other] parties
    }
ui-window-too-small = La fenêtre est trop petite : elle fait { $size } et il faut { $smallest }. Agrandissez-la, ou appuyez sur Q et lancez reversi --plain.
ui-moves = Coups
ui-rating-label = Class.
ui-side-of-computer = { $side } (ordi)
ui-side-of-player = { $side } (vous)
ui-find = Chercher :
ui-choose = Choisir
ui-open-the-example = Ouvrir l’exemple
ui-your-data-is-in-and = Vos données sont dans { $file } et les fichiers voisins.
ui-back-up = Copie de secours
ui-write = Écrire
ui-type-a-name-for-the = Tapez un nom de fichier, comme reversi.json. Il contiendra la partie, le score, l’historique et les études. Le jeu web peut aussi l’importer.
ui-import = Importer
ui-type-the-name-of-a = Tapez le nom d’une copie de secours. Ses nouveautés sont ajoutées, sans compter de partie deux fois.
ui-numbered-diagram = Diagramme numéroté
ui-type-a-name-that-ends = Tapez un nom en .svg pour une image, ou en .txt pour du texte.
ui-type-a-name-that-ends-in-txt = Tapez un nom en .txt, .ggf, .sgf, .pgn ou .wtb.
ui-delete-this-study-with-its = Supprimer cette étude, ses commentaires et ses variantes ?
ui-delete-this-game-from-the = Supprimer cette partie de l’historique et du score ? Votre classement ne change pas.
ui-give-up-this-game-it = Abandonner cette partie ? Ce sera une défaite.
ui-set-the-tally-to-zero = Remettre à zéro le score de tous les niveaux ? L’historique garde ses parties.
ui-reviewing-latest = Bilan en cours : { $reviewed } sur { $games }.
ui-reviewed-latest = Bilan des dernières parties : { $reviewed } sur { $games }.
ui-your-accuracy-game-by-game = Votre précision, partie par partie
ui-your-accuracy-still-to-review = Votre précision (encore { $left } à examiner)
ui-your-rating-now = Votre classement, actuellement { $latest }
ui-type-a-name-for-this = Tapez un nom pour cette étude.
ui-start = Lancer
ui-files-of-games = Fichiers de parties
ui-read = Lire
ui-type-the-name-of-a-file-of = Tapez le nom d’un fichier de parties, ou d’un dossier comme celui de WTHOR.
ui-apply = Appliquer
ui-type-all-or-part-of = Tapez un nom, même partiel, ou rien pour tous.
ui-type-years-such-as-2015 = Tapez des années (2015-2020), ou rien pour toutes.
ui-some-games = { $listed } { $listed ->
        [one] partie
       *[other] parties
    } sur { $all }
ui-you-play-side = Vous jouez { NAME($color) }
ui-largest-loss = Perte maximale acceptée : { $discs } { $discs ->
        [one] pion
       *[other] pions
    }
ui-left-right = (Gauche, Droite)
ui-name-or-moves = Nom ou coups :
ui-the-nearest-names-are = Noms les plus proches : { $names }.
ui-warning = Attention
ui-paste-a-game-or-type = Collez une partie, ou tapez ses coups ou un nom de fichier. Elle s’ouvre à côté de la vôtre, qui est conservée.
ui-shift-drag-selects-the-moves = Maj+glisser sélectionne les coups. Pour un fichier, tapez un nom en .txt, .ggf, .sgf, .pgn ou .wtb ; ou en .obf ou .svg pour la position.
ui-comment-on-enter-or-esc = Commentez { $subject }. Entrée ou Échap enregistre.
ui-find-the-one-move-that = Trouvez le seul coup gagnant en finale.
ui-from-this-game = De cette partie
ui-two-players = Deux joueurs
ui-to-play-click-a-square = Pour jouer, cliquez sur une case, ou allez-y avec les flèches puis Entrée ou Espace, ou tapez son nom (d3) puis Entrée. Ctrl+Z annule, Ctrl+Y refait.
ui-press-down-for-more = Flèche Bas pour la suite.
ui-this-starts-a-new-game = Cela lance une nouvelle partie.
ui-choose-with-the-arrow-keys = Choisissez avec les flèches ou la souris.
ui-against = Adversaire { $strength }
