### This catalogue was made by a language model, and has not been read by a native speaker.

language-tag = ja
decimal-separator = .
join-sentences = { $first }{ $second }
join-comma = { $first }、{ $second }
join-and = { $first }と{ $second }

## Names. Each is plain text. A catalogue may add openings, with a hyphen between the words:
## name-Tiger, name-No-Kung-Continuation.

name-black = 黒
name-white = 白
name-pass = パス
name-easy = 初級
name-medium = 中級
name-hard = 上級
name-expert = 達人
name-master = 名人
name-imposed = 指定手
name-forced = 唯一の手
name-best = 最善手
name-good = 好手
name-inaccuracy = 疑問手
name-mistake = 悪手
name-blunder = 大悪手
name-octagon = 八角形
name-diamond = ひし形
name-cross = 十字
name-round = 円形
name-windows = 窓
name-harbour = 港
name-barrel = たる
name-crab = カニ
name-pinwheel = 風車
name-kite = 凧
name-islands = 島々
name-Enter = Enter
name-Esc = Esc
name-Del = Del
name-Shift = Shift
name-Perpendicular = 縦取り
name-Tiger = 虎定石
name-Comp-Oth = コンポス
name-Lightning-Bolt = ライトニングボルト
name-No-Kung = ノーカン
name-Kung = カン
name-Rose-Bill = ローズビル
name-Central-Rose-Bill = FJT定石
name-Tamenori = 金魚定石
name-Mainline-Tiger = 虎メインライン
name-Leader-s-Tiger = リーダーズタイガー
name-Brightwell = ブライトウェル
name-Aubrey = イエス流
name-Rabbit = 兎定石
name-Rose = ローズ
name-Rose-Birth = シャープローズ基本形
name-Rose-Birdie = 為則ローズ
name-Flat = フラットローズ
name-Rotating-Flat = Fローズ・ローテーション型
name-Murakami = 村上流
name-Greenberg = 手塚システム
name-Inoue = 井上流
name-Mimura = 三村流
name-Horse = 馬定石
name-Cat = 猫定石
name-Sakaguchi = 猫定石・坂口流
name-Italian = 羊定石
name-Swallow = 燕定石
name-Diagonal = 斜め取り
name-Cow = 牛定石
name-Sailboat = ヨット定石
name-Cow-Bat = こうもり定石
name-Chimney = 白大量取り
name-Heath = 飛び出し牛
name-Heath-Bat = 裏こうもり
name-Mimura-II = 三村流II
name-Iwasaki = 岩崎流
name-Snake = 蛇定石
name-Buffalo = バッファロー
name-Tanida-Buffalo = 谷田バッファロー
name-Maruoka-Buffalo = 丸岡バッファロー
name-Hokuriku-Buffalo = 北陸バッファロー
name-Raccoon-Dog = 狸定石
name-Rocket = ロケット定石
name-X-Square = 暴走牛
name-Parallel = 並び取り

## The rules

how-to-play-moving = 打ち方
how-to-play-winning = 勝ち負け
how-to-play-marks = 盤上の印
how-to-play-corners = 隅
how-to-play-choices = 打てる場所
how-to-play-the-end = 終盤
how-to-play-other-games = ほかの遊び方
how-to-play-moving-text = 黒が先手です。一直線に並んだ相手の石を、自分の石ではさめる場所に打ちます。はさんだ石は、縦・横・斜めの8方向すべてで裏返ります。
how-to-play-winning-text = 打てる場所がなければ自動でパスになります。どちらも打てなくなったとき、石の多い方が勝ちです。
how-to-play-marks-text = 空きマスの点は、打てる場所を示します。赤い印やかっこは、最後に打たれた石を示します。
how-to-play-corners-text = 隅の石は決して返されず、隣の石も安全にします。空いている隅の隣に打つと隅を取られやすいので、避けましょう。
how-to-play-choices-text = 序盤の石の多さに、あまり意味はありません。少なく返して中央にとどまり、相手の打てる場所を減らして、悪い手を打つしかないようにしましょう。
how-to-play-the-end-text = 空きマスのまとまりごとに、最後の一手（手止まり）を打つことを目指しましょう。
how-to-play-other-games-text = 設定でほかの盤も選べます。穴をまたいで石をはさむことはできません。石の少ない方が勝つ逆ルールもあり、そこでは隅が重荷になります。

## The coach's reasons. Each is a phrase whose subject is a move: "g7 gives away the h8 corner".
## $instead is the figure that the best move would have given.

reason-only-winning-move = 唯一勝ちにつながる
reason-takes-corner = 隅を取る
reason-forces-pass = 相手をパスに追い込む
reason-leaves-few-moves = 相手の打てる場所を{ $value }か所に絞る
reason-gains-stable-discs = 確定石を{ $value }個増やす
reason-takes-last-in-region = その空きの手止まりを取る
reason-gives-corner = { $value }の隅を相手に与える
reason-loses-corner = まもなく{ $value }の隅を取られる
reason-next-to-empty-corner = 空いている{ $value }の隅の隣に打つ
reason-loses-last-in-region = その空きの手止まり（{ $value }）を相手に打たれる
reason-misses-corner = { $value }の隅を取る機会を逃す
reason-cedes-diagonal = 相手に{ $first }-{ $second }の対角線の通しを許す
reason-misses-diagonal = { $first }-{ $second }の対角線を通す機会を逃す
reason-allows-wedge = 相手に{ $value }への割り込みを許す
reason-unbalanced-edge = 辺がウイング（{ $first }-{ $second }）になる
reason-allows-stoner-trap = { $value }の隅を狙うストナーにかかる
reason-concedes-stable-discs = 相手の確定石が{ $count }個（最善なら{ $instead ->
        [0] なし
       *[other] { $instead }個
    }）になる
reason-loses-edge = { $corners-first }-{ $corners-second }の辺に残る自分の石が{ $count }個（最善なら{ $instead }個）になる
reason-allows-wipeout = 全滅を招く
reason-runs-out-of-moves = { NAME($value) }がパスに追い込まれる
reason-misses-forced-pass = 相手をパスに追い込む機会を逃す
reason-fewer-moves = { NAME($color) }の打てる場所が{ $count ->
        [0] ゼロ
       *[other] { $count }か所
    }（最善なら{ $instead }か所）になる
reason-few-safe-moves = { $count ->
        [0] { NAME($color) }が空いている隅の隣にしか打てなくなる
       *[other] 空いている隅の隣以外で{ NAME($color) }の打てる場所が{ $count }か所（最善なら{ $instead }か所）になる
    }
reason-more-replies = 相手の打てる場所が{ $count }か所（最善なら{ $instead ->
        [0] なし
       *[other] { $instead }か所
    }）になる
reason-larger-frontier = { NAME($color) }の外側の石が{ $count }個（最善なら{ $instead ->
        [0] なし
       *[other] { $instead }個
    }）になる
reason-builds-wall = { $value }石の壁を作ってしまう
reason-not-quiet = 中割りがあるのに外側の石を{ $value }個返す
reason-allows-quiet-move = 相手に{ $value }の中割りを許す
reason-gives-access = 相手に{ $value }へ打つ種石を与える
reason-loses-access = { $value }に打てなくなる
reason-yields-square = 相手に{ $value }への先着を許す
reason-spends-free-move = 残しておけた余裕手を使ってしまう
reason-gives-free-move = 相手に{ $value }の余裕手を与える
reason-loses-tempo = 辺の手止まり（{ $value }）を打たれて手損する
reason-loses-region = { $value }周辺の空きの手止まりを相手に渡す
reason-loses-last-move = 偶数理論で不利になり、最終手（{ $value }）を相手に渡す
reason-misses-stoner-trap = { $value }の隅にストナーを仕掛ける機会を逃す
reason-poisoned = { $value ->
        [0] 別の方向にも余計な石を返してしまう
       *[other] 別の方向にも外側の石を{ $value }個返してしまう
    }
reason-breaks-wall = 相手の{ $value }石の壁を破ってしまう
reason-flips-more-frontier = { $instead }個で済むところで外側の石を{ $count }個返す
reason-spoils-own-move = 自分の好手{ $value }をつぶしてしまう
reason-enters-even-region = 奇数空きがあるのに{ $value }マスの偶数空きに打つ
reason-allows-sweep = 相手の{ $square }で{ $count }石を返され、最後まで取り返せない
reason-keeps-fewer-discs = 返した石のうち最後まで残るのが{ $count ->
        [0] ゼロ
       *[other] { $count }個
    }（最善なら{ $instead }個）になる
reason-is-quiet = 外側の石を返さず中割りになる
reason-keeps-quiet-move = { $value }の中割りを残しておく
reason-gains-access = { $value }へ打つ種石を作る
reason-gets-there-first = 相手も打ちたい場所に先着する
reason-denies-access = 相手を{ $value }に打てなくする
reason-poisons-reply = 相手の{ $value }で余計な石が返るようにする
reason-gains-tempo = 辺の手止まり（{ $value }）を打って手得する
reason-wedges = { $value }への割り込みにつながる
reason-keeps-discs = { $value ->
        [0] 最後まで残る石を返さない
       *[other] 最後まで残る石を{ $value }個返す
    }
reason-stuck-with-corner = 二度と返らない{ $value }の隅を取らされる
reason-stuck-with-stable-discs = { NAME($color) }の確定石が{ $count }個（最善なら{ $instead ->
        [0] なし
       *[other] { $instead }個
    }）になってしまう
reason-spares-corner = 相手に{ $value }の隅を取らせる機会を逃す
phrase-c-square = { $value }の隅が空いているのにC打ちする
phrase-x-square = { $value }の隅が空いているのにX打ちする
phrase-poisoned-by = { $value-list }まで返すため中割りにならない
phrase-passes-up-corner = 取れる{ $value }の隅を見送る
phrase-with = { $line }の手順で{ $reason }
phrase-after = { $line }と進んで、{ $reason }

## Hints, puzzles and comments

advice = { $reasons-count ->
        [0] { NAME($suggested) }
        [1] { NAME($suggested) }は{ $reasons-first }手です
       *[other] { NAME($suggested) }は{ $reasons-first }手で、{ $reasons-second }手でもあります
    }
judgement-fails = { $margin ->
        [0] { $tried }では引き分け止まりです
       *[other] { $tried }では{ $margin-size }石差の負けです
    }{ $refutation-count ->
        [0] { "" }
       *[other] ：{ $refutation }
    }
judgement-keeps-win = { $tried }で勝ちを保てます。{ $replies-count ->
        [0] { NAME($defender) }はパスです
       *[other] { NAME($defender) }の応手は{ $replies-list }です
    }
judgement-wins = { $replies-count ->
        [0] { $tried }で{ $margin }石差の勝ちです
       *[other] { $tried }で、{ $replies-list }の後に{ $margin }石差の勝ちです
    }
comment-in-book = 定石の手。
comment-graded = { NAME($grade) }{ $grade ->
        [imposed] 。
        [forced] 。
        [best] 。
       *[other] ：{ $is_exact ->
            [yes] { $loss-whole }石損。
           *[no] { $loss-tenths ->
                [0] 最善手と同等。
               *[other] 約{ $loss }石損。
            }
        }
    }
comment-throws-away = { NAME($grade) }：{ $loss }石損で、{ $was_win ->
        [yes] 勝ち
       *[no] 引き分け
    }を逃しました。
comment-merits = { $reasons-count ->
        [1] { $played }は{ $reasons-first }手です。
       *[other] { $played }は{ $reasons-first }手で、{ $reasons-second }手でもあります。
    }
comment-fault = { $played }は、{ $explanation }手です。
comment-other-fault = また、{ $value }手でもあります。
comment-punishment = とがめる手順は{ $value }です。
comment-best = { $is_only_win ->
        [yes] 唯一勝てる手は
       *[no] 最善は
    }{ $square }{ $merit-kind ->
        [none] でした。
       *[other] で、{ $merit }手でした。
    }
comment-usual = よくある定石の手：エンジンは{ $best }を勧めますが、{ $percent }%の人がこの手を選びます。
comment-same-as = { $value }手目でも同じ機会を逃しています。
comment-harmless = 予想勝率はほとんど変わりません。
comment-moment = { $number }手目：{ $played }で{ NAME($color) }の予想勝率が{ $chances-first }%から{ $chances-second }%になりました。
comment-remark = { $remark }：レート{ $rating }で{ $remark-kind ->
        [hard-to-find] { $best }に打つ
       *[other] このミスをする
    }人は{ $percent ->
        [0] 1%未満
       *[other] { $percent }%
    }です。
comment-left-book = この手で定石を外れました。
remark-natural-slip = ありがちなミス
remark-careless-slip = うっかりミス
remark-hard-to-find = 見つけにくい手
idea-corners = 隅
idea-diagonals = 対角線の通し
idea-edges = 辺の攻防
idea-stability = 確定石
idea-mobility = 打てる場所の数
idea-frontier = 壁と中割り
idea-access = 種石
idea-tempo = 手得と手損
idea-parity = 偶数理論
idea-counting = 終盤の石数計算
phase-opening = 序盤
phase-midgame = 中盤
phase-endgame = 終盤

## The status line

who-you = あなた
who-computer = コンピュータ
who-side = { NAME($value) }
status-played = { $you_passed ->
        [yes] あなたがパスになったため、
       *[no] { "" }
    }{ $who }は{ $squares-list }に打ちました。
status-passes = { $value }は打てる場所がなく、パスです。
status-to-move = { $value-kind ->
        [you] あなたの番です。
        [computer] コンピュータが考え中…
       *[other] { $value }の番です。
    }
status-looking-for-hint = ヒントを探しています…
status-hint = ヒント：{ $value }。
status-game-over = 対局終了。{ $value }。
status-to-play-and-win = { NAME($value) }番です。勝つ手を見つけてください。
status-checking = { $value }を確認中…
status-judged = { $value }。
status-refuted = 手順をたどって確認できます。もう一度挑戦するには「待った」をしてください。
status-solved = 正解！
verdict-wins = { $who }の勝ち（{ $black }-{ $white }）
verdict-draw = 引き分け（{ $each }-{ $each }）
verdict-resigned = { $value }の投了
verdict-wins-on-time = 時間切れで{ $value }の勝ち
outcome-win = { NAME($value) }の勝ち
outcome-draw = 引き分け
tally-wins = { $wins }勝{ $losses }敗{ $draws }分
tally-black = 黒{ $black }勝、白{ $white }勝、{ $draws }引き分け

## The settings, as phrases with commas between them

fact-computer = { NAME($color) }番でコンピュータ（{ $strength }{ $adapts ->
        [yes] 、自動
       *[no] { "" }
    }）と対局
fact-two-players = 2人対局
fact-board = { NAME($value) }の盤
fact-fewest-win = 少ない方が勝ち
fact-xot = XOTで開始
fact-handicap = 隅{ $value }つのハンデ
fact-custom-start = 指定局面から開始
fact-clock = 持ち時間各{ $value }
strength-rating = レート{ $value }

## Notices

notice-place = 全{ $length }手中{ $at }手目。
notice-solving = 完全読み中…
notice-solution = { $margin-kind ->
        [zero] { $line }で引き分けです。
        [positive] { $line }で{ $margin }石差の勝ちです。
       *[negative] { $line }で{ $margin-size }石差の負けです。
    }
notice-looking-for-puzzle = 問題を探しています…
notice-no-puzzle-in-game = この対局の終盤には、詰め問題にできる局面がありません。
notice-no-puzzle-in-history = 最近の対局には、詰め問題にできる局面がありません。
notice-no-puzzle-on-board = この盤では、そのような問題は見つかりません。
notice-cannot-win = { NAME($value) }に勝ちがないため、詰め問題にできません。
notice-editing = { NAME($value) }の番です。マスは空き→黒→白→穴→空きの順に変わります。
notice-not-playable = まだ対局を始められる局面ではありません：{ $value }。
notice-missed-before = 以前に間違えた局面です。
notice-slip = { $tried }は約{ $loss }石損{ $better-kind ->
        [none] です
       *[other] で、{ $better }の方が良い手です
    }。もう一度どうぞ。
notice-off-line = { $tried }はあなたの手順にありません。ここでは{ $expected }です。もう一度どうぞ。
notice-find-better = 実戦では{ NAME($color) }がここで{ $played }に打ちました。もっと良い手を探してください。
notice-good-move = { $is_clean ->
        [yes] 良い手です。
       *[no] 良い手です。この局面はまた出題されます。
    }
notice-good-after-all = 検討のときより深く読むと、この手は良い手でした。
notice-reply-loses = その手は約{ $value }石損です。
notice-weak-move = { $after }の後、{ NAME($color) }の{ $played }（{ $games }局）は{ $better }より約{ $loss }石損です。
notice-all-practised = 練習する局面はこれで最後です。
notice-would-go-on = この後は{ $value }と進みます。
notice-reply-is-coming = 相手の手を待っています…
notice-line-ends = { $is_clean ->
        [yes] 手順はここまでです。ミスはありませんでした。
       *[no] 手順はここまでです。間違えた局面はまた出題されます。
    }
notice-side-game-does-not-count = 検討盤の対局は戦績に入りません。
notice-start-does-not-count = この開始局面からの対局は戦績に入りません。
notice-already-counted = この対局はすでに戦績に入っています。
notice-new-rating = あなたのレートは{ $value-whole }{ $value-kind ->
        [provisional] （暫定）
       *[settled] { "" }
    }になりました。
notice-rated = { $is_over ->
        [yes] この対局はレートに反映されました。
       *[no] この対局はレート対象です。
    }
notice-not-rated = レート対象外：{ $value }。
notice-only-loss-is-rated = { $value-kind ->
        [undo] 待ったをした
       *[other] { $value }を使った
    }ため、負けたときだけレートに反映されます。
notice-would-be-aided = { $value }を使うと、この対局は負けたときだけレートに反映されます。
notice-caveat = { $value }。
notice-only-this-line = 含まれるのは盤上の手順だけです。名前、コメント、ほかの手順も含む研究全体には、SGFかPGNを選んでください。
notice-leaves-out = この形式で省かれるもの：{ $value }。
notice-games-left-out = { $others ->
        [0] 第{ $first }局を除外しました：{ $cause }。
       *[other] 第{ $first }局ほか{ $others }局を除外しました：{ $cause }。
    }
aid-undo = 待った
aid-hint = ヒント
aid-analysis = 解析
aid-review = 検討
aid-puzzles = 問題の検索
aid-editor = 盤面編集
aid-openings = 定石集
unrated-opponent = 相手の強さがあなたのレートに連動していません
unrated-variant = 通常の盤とルールだけが対象です
unrated-start = 開始局面が通常と異なります
unrated-aided = { $value-kind ->
        [undo] 待ったをしました
       *[other] { $value }を使いました
    }
news-followed = 別のウィンドウの対局に合わせました。
news-ours-replaced = 別のウィンドウの対局に合わせました。こちらの対局は復元できます。
news-theirs-replaced = 別のウィンドウでも着手がありました。そちらの対局は復元できます。

## Titles and captions

heading = { $title }（{ $detail }）
caption-players = { $black-kind ->
        [none] ？
       *[other] { $black }
    } 対 { $white-kind ->
        [none] ？
       *[other] { $white }
    }
caption-first-moves = { $squares-count ->
        [0] 局面
       *[other] { $squares-run }{ $has_more ->
            [yes] …
           *[no] { "" }
        }
    }
caption-facts = { $event-kind ->
        [none] { "" }
       *[other] { $event }、
    }{ $date-kind ->
        [none] { "" }
       *[other] { $date }、
    }{ $extent }
caption-name = { $value }
caption-copy-of-your-game = あなたの対局のコピー
caption-close-it-to-play-on = 閉じると対局に戻ります。
caption-unfinished = { $moves }手、{ $settings }
caption-editor = 盤面編集
caption-set-up-any-position = 好きな局面を作れます。
caption-puzzle = 詰め問題
caption-win-against-perfect-defence = 最善で応じる相手に勝ってください。
caption-from-this-game = { $more ->
        [0] この対局から出題。
       *[other] この対局から出題（あと{ $more }問）。
    }
caption-from-your-games = { $more ->
        [0] あなたの対局から出題。
       *[other] あなたの対局から出題（あと{ $more }問）。
    }
caption-drill = { $opening-kind ->
        [none] すべての定石
       *[other] { NAME($opening) }
    }・{ NAME($color) }番
caption-against = { $name }対策・{ NAME($color) }番
caption-your-lines = あなたの手順・{ NAME($value) }番
caption-opened-lines = 開いた棋譜・{ NAME($value) }番
caption-your-errors = あなたのミス
caption-to-repeat = 復習{ $value }局面
caption-more-positions = { $value ->
        [0] 最後の局面
       *[other] あと{ $value }局面
    }
caption-drill-progress = { $lines ->
        [0] 終えた手順なし
       *[other] 手順{ $lines }本中{ $clean }本がミスなし
    }{ $to_repeat ->
        [0] { "" }
       *[other] 、復習{ $to_repeat }局面
    }
caption-depth = { $value }手読み
caption-exact = 完全読み
caption-rating = { $value-kind ->
        [none] レートなし
       *[other] { $value }
    }
extent-discs = { $black }-{ $white }
extent-empties = { $value }マス空き
extent-moves = { $value }手

## Why something cannot be done. These have no capital and no full stop.

illegal-move-occupied = { $value }にはすでに石があります
illegal-move-hole = { $value }は盤上にありません
illegal-move-no-flips = { $value }では石を返せません
illegal-move-pass-not-forced = 打てる場所があるときはパスできません
illegal-move-game-over = 対局は終了しています
refusal-computers-turn = コンピュータの番です
refusal-nothing-to-undo = 戻せる手がありません
refusal-nothing-to-redo = やり直せる手がありません
refusal-void-ticket = 現在の要求に対する応答ではありません
refusal-nothing-to-restore = 復元できる対局がありません
refusal-out-of-turn = { NAME($value) }の番ではありません
refusal-in-side-game = 盤上にあるのはあなたの対局ではありません。先に対局に戻ってください
refusal-nothing-open = 棋譜を開いていません
refusal-no-such-move = 移動先の手がありません
refusal-cannot-open-there = 初手がそのマスになる向きには変えられません
refusal-nothing-to-review = 検討する手がありません
refusal-spoils-puzzle = 評価値を表示すると問題の答えがわかってしまいます
refusal-no-puzzle = 解答中の問題がありません
refusal-puzzle-too-large = 問題にできるのは{ $value }マス空きまでです
refusal-changed-elsewhere = 別に起動しているこのプログラムで対局が変更されました
refusal-no-such-game = その対局は履歴にありません
refusal-no-such-study = その研究はありません
refusal-on-main-line = これは本譜で、変化ではありません
refusal-no-move-yet = まだ一手も打たれていません
refusal-record-full = 棋譜にこれ以上手を追加できません
refusal-nothing-to-reopen = 開き直せる研究がありません
refusal-too-large-to-solve = ここで完全読みできるのは{ $value }マス空きまでです
refusal-in-editor = 盤面を編集中です。先にこの局面を使うか、戻ってください
refusal-nobody-can-move = どちらも打てません。打つには相手の石をはさむ必要があります
refusal-cannot-move = { NAME($value) }は打てる場所がないため、相手の番にする必要があります
refusal-in-drill = 練習中はその操作はできません
refusal-no-drill = 着手を待っている練習がありません
refusal-nothing-to-practise = そこには練習するものがありません
refusal-too-many-lines = 練習に使える手順は{ $value }本までです
refusal-no-player = 先に定石の画面で対局者を選んでください
refusal-no-such-opening = その名前の定石はありません
export-error-unknown-extension = 名前の末尾を .txt、.ggf、.sgf、.pgn、.wtb、.obf、.svg のいずれかにしてください
export-error-history-as-picture = 画像には1局面しか入りません。名前の末尾を .txt、.ggf、.sgf、.pgn、.wtb のいずれかにしてください
export-error-not-a-diagram = 名前の末尾を、画像なら .svg、テキストなら .txt にしてください
export-error-exists = 「{ $value }」はすでにあります。別の名前にしてください
export-error-history = 履歴を読み込めません：{ $value }
save-error-newer = 新しいバージョンの保存データです（形式{ $value }。このバージョンは3まで対応）
save-error-damaged = 保存データが壊れています（{ $value }）
save-error-newer-backup = 新しいバージョンのバックアップです（形式{ $value }。このバージョンは3まで対応）
save-error-not-a-backup = バックアップではないか、壊れています（{ $value }）
save-warning-set-aside = { $cause }。{ $name }として残してあります
save-warning-left-untouched = { $value }。データはそのまま残し、この対局は保存しません
save-warning-storage = この対局は保存されていません：{ $value }
save-warning-unlocked = ロックなしで保存を続けるため、同時に複数起動しないでください：{ $value }
save-warning-history = 履歴に書き込めるようになるまで、終了した対局は保存データに残します：{ $value }
save-warning-damaged-history = { $others ->
        [0] 履歴の{ $line }行目が壊れているため、除外しました
       *[other] 履歴の{ $line }行目ほか{ $others }行が壊れているため、除外しました
    }

## Files. "There" is the device that a backup came from.

imported = 終了した対局{ $games }局{ $unfinished_games ->
        [0] { "" }
       *[other] と途中の対局{ $unfinished_games }局
    }を取り込みました。{ $known_games ->
        [0] { "" }
       *[other] { $known_games }局はすでにありました。
    }{ $studies ->
        [0] { "" }
       *[other] 追加・変更された研究：{ $studies }件。
    }{ $deleted_games ->
        [0] { "" }
       *[other] 元の端末で削除されていた対局：{ $deleted_games }局。
    }{ $deleted_studies ->
        [0] { "" }
       *[other] 元の端末で削除されていた研究：{ $deleted_studies }件。
    }{ $drills ->
        [0] { "" }
       *[other] 進み具合が更新された練習：{ $drills }件。
    }{ $reset_results ->
        [0] { "" }
       *[other] 元の端末で戦績から外されていた結果：{ $reset_results }件。
    }{ $left_out_games ->
        [0] { "" }
       *[other] 空きがなく取り込めなかった途中の対局：{ $left_out_games }局。
    }
losses = { $value-count ->
        [0] なし
       *[other] { $value-list }
    }
loss-variations = 変化
loss-names = 名前
loss-events = 大会名
loss-rounds = ラウンド
loss-places = 対局場所
loss-dates = 日付
loss-years = 対局年
loss-times-of-day = 時刻
loss-ratings = レート
loss-time-controls = 持ち時間
loss-imposed-moves = 指定手の区別
loss-comments = コメント
loss-moves = 着手
loss-scores = スコア
loss-theoretical-scores = 理論スコア
loss-results = 結果
loss-differing-results = 盤面と異なる結果
loss-endings = 終局の理由
loss-evaluations = 評価値
loss-thinking-times = 考慮時間
loss-marks = 着手の評価記号
loss-notes-on-moves = 着手への注釈
loss-notes-on-passes = パスへの注釈
loss-repeated-tags = 重複したタグ
loss-variation-details = 変化に含まれる着手以外の情報
loss-unreadable-variations = 変化のうち読み取れなかった部分
loss-app-fields = アプリのその他の項目
loss-escaped-lines = %や#で始まる行
loss-logistello-numbers = Logistelloの結果の後にある数値
loss-missing-names = 名前ファイルにない名前への参照
loss-text-between-games = 棋譜の間のテキスト
loss-invalid-bytes = 文字コードとして不正なバイト
loss-other-games = ほかの対局
loss-later-moves = 以降の着手
loss-tag = タグ「{ $value }」
loss-unnamed-tags = 名前のないタグや列
loss-parts-of = { $value }の一部
loss-more = その他
caveat-names-elsewhere = WTHORは名前を別のファイルに保存するため、名前は省かれます
caveat-open-result = WTHORでは結果を未定にできないため、ほかのプログラムは現在の石数を最終結果として扱います
caveat-win-without-score = WTHORにはスコアが必要なため、スコアのない勝ちは64-0と記録されます

## Written reviews

report-page-title = リバーシ対局の検討
report-game = 第{ $value }局
report-heading = 第{ $number }局：{ $title }、{ $result }
report-no-names = 黒 対 白
report-no-moves = 検討する手がありません。
report-finished = { $black }-{ $white }で{ $outcome }
report-finished-with-fewest = { $black }-{ $white }で{ $outcome }（少ない方が勝ち）
report-resigned = 投了により{ $value }
report-on-time = 時間切れで{ $value }
report-stopped = { $outcome }（{ $black }-{ $white }で打ち切り）
report-unfinished = 対局途中（{ $black }-{ $white }）
report-opening = 定石：{ $value }。
report-left-book = { $number }手目、{ NAME($color) }の{ $played }で定石を外れました。
report-turned = { $number }手目、{ NAME($color) }の{ $played }が勝負の分かれ目でした。
report-exact = { $number }手目（{ $empties }マス空き）以降の評価値は完全読みです。
report-play = { $side }：精度{ $accuracy }、{ $errors }。
report-worst = { $side }の大きなミス：{ $moves }。
report-loses = { $number }手目{ $played }（{ $loss }石損）
report-and-worst = { $earlier }。{ NAME($color) }の{ $worst }
report-game-column = 対局
report-turned-column = 勝負所
report-players-column = 対局者、結果、大きなミス
report-side-column = 手番
report-move-column = 着手
report-score-column = 評価値
report-best-column = 最善
report-loss-column = 石損
report-grade-column = 判定
report-in-book = 定石、{ $value }
report-harmless = { $value }（影響なし）
report-usual = 定石、よくある手
report-repeats = { $grade }：{ $number }手目と同じ機会を逃す
report-graded = { $grade }：{ $reasons }
report-also = さらに、{ $value }
report-reason = { $played }は{ $reason }手
report-sentence = { $value }。
report-punishment = とがめる手順：{ $value }
report-moments = 勝負を分けた場面
report-other-mistakes = その他のミス
report-every-move = すべての手
report-graph-label = 一手ごとの評価値
report-graph-caption = 一手ごとの形勢を石差で示します。点を選ぶと、そのミスに移動します。
report-board-label = リバーシの盤面、{ NAME($value) }番
report-move = { $number }手目：{ NAME($color) }{ $played }
report-where-it-turned = { $value }（勝負の分かれ目）
report-best = 最善：{ $best }、{ $score }
report-best-mark = （青）
report-played = 実戦：{ $played }、{ $score }
report-played-mark = （最初の盤面の赤）
report-before = { $value }の前
report-after = { $value }の後
errors-inaccuracies = 疑問手{ $value }回
errors-mistakes = 悪手{ $value }回
errors-blunders = 大悪手{ $value }回

## The controls of both games

ui-sentence = { $text }。
ui-cannot-open = { $path }を開けません：{ $cause }
ui-side-against = { NAME($color) } vs { $strength }
ui-undo = 待った
ui-redo = 進む
ui-hint = ヒント
ui-new-game = 新規対局
ui-resign = 投了
ui-restore = 復元
ui-edit-board = 盤面編集
ui-history = 履歴
ui-studies = 研究一覧
ui-settings = 設定
ui-analysis = 解析
ui-review = 検討
ui-openings = 定石
ui-drill = 練習
ui-open-a-game = 棋譜を開く
ui-export = 書き出し
ui-how-to-play = 遊び方
ui-keys = キー
ui-open = 開く
ui-rename = 名前変更
ui-delete = 削除
ui-import-a-backup = バックアップを取り込む
ui-opponent = 相手
ui-level = レベル
ui-rating = レート
ui-you-play = 自分の色
ui-board = 盤
ui-goal = ルール
ui-starting-position = 開始局面
ui-clock = 時間
ui-most-discs = 多い方が勝ち
ui-fewest-discs = 少ない方が勝ち
ui-custom = カスタム
ui-clear-the-board = 盤を空にする
ui-edit-the-board = 盤面を編集
ui-reopen-the-last-study = 前回の研究を開く
ui-reversi = リバーシ
ui-main-line = 本譜
ui-back = 戻る
ui-side-to-move = 手番
ui-next-position = 次の局面
ui-next-line = 次の手順
ui-play = 打つ
ui-play-on = 続きを打つ
ui-next-puzzle = 次の問題
ui-in-book = 定石
ui-accuracy = 精度
ui-whose-turn = 手番
ui-discs = 石数
ui-tally = 戦績
ui-game-over = 対局終了
ui-cancel = キャンセル
ui-close = 閉じる
ui-go-on = 続ける
ui-reset = リセット
ui-puzzles = 詰め問題
ui-what-costs-me-most = 自分の弱点
ui-export-all = すべて書き出す
ui-what-costs-you-most = あなたの弱点
ui-what-costs-them = { $player }の弱点
ui-player = 対局者
ui-years = 対局年
ui-comment = コメント
ui-the-game = この対局

## The page

ui-blacks-clock = 黒の残り時間
ui-whites-clock = 白の残り時間
ui-first-move = 最初の手
ui-previous-move = 前の手
ui-next-move = 次の手
ui-last-move = 最後の手
ui-back-to-the-main-line = 本譜に戻る
ui-show-on-the-board = 盤上に表示
ui-step-through-the-line-that = とがめる手順をたどる
ui-step-through-the-line-of = より良い手の手順をたどる
ui-the-books-score-in-discs = 定石集の評価値（石差）
ui-count-only-some-games = 集計する対局を絞り込む
ui-that-players-colour = その対局者の色
ui-players-whose-name-fits = 名前が一致する対局者
ui-where-this-player-goes-wrong = この対局者が間違える局面
ui-games-that-reach-this-position = この局面が現れた対局
ui-choose-any-number-of-files = ファイルはいくつでも選べます。WTHORでは、名前の入った .JOU と .TRN も選んでください。
ui-back-to-my-game = 自分の対局に戻る
ui-move = 着手
ui-in-place-of-the-last = 直前の手に代わる手
ui-next-moves = 次の手の候補
ui-comment-on-this-move-or = この手にコメントや記号を付ける
ui-lay-out-perfect-play-from = この局面からの最善進行を並べる
ui-make-this-position-the-start = この局面を新規対局の開始局面にする
ui-live-analysis = リアルタイム解析
ui-review-this-game = この対局を検討
ui-the-book-and-the-games = 定石集と、手持ちのファイルの棋譜
ui-practise-an-opening-or-repeat = 定石の練習や、間違えた局面の復習
ui-positions-to-repeat = 復習する局面
ui-endgame-puzzles = 終盤の詰め問題
ui-your-finished-games = 終了した対局
ui-export-or-share-this-game = この棋譜の書き出しや共有
ui-best-lines = 最善進行
ui-set-up-any-position = 好きな局面を作る
ui-the-games-that-you-have = 手を加えた棋譜
ui-language = 言語
ui-dark-theme = ダークテーマ
ui-light-or-dark = ライト／ダーク
ui-fullscreen = 全画面
ui-dismiss = 閉じる
ui-new-to-reversi-read-how = 初めての方は遊び方をどうぞ
ui-analyse = 解析
ui-solve = 完全読み
ui-play-from-here = ここから対局
ui-your-rating = あなたのレート：
ui-reason-1 = 理由1
ui-reason-2 = 理由2
ui-punishment = とがめ方
ui-better-line = より良い手順
ui-previous-error = 前のミス
ui-next-error = 次のミス
ui-book = 定石
ui-played = 頻度
ui-no-move-is-known-from = この局面からの手は登録されていません。
ui-either-colour = 黒白両方
ui-as-black = 黒番
ui-as-white = 白番
ui-what-costs-them-most = この人の弱点
ui-show-more = もっと見る
ui-count-the-games-in-your = ファイルの棋譜を集計
ui-game = 棋譜
ui-reviewing = 検討中…
ui-make-main-line = 本譜にする
ui-delete-variation = 変化を削除
ui-hide-errors-that-changed-nothing = 影響のないミスを隠す
ui-puzzles-from-this-game = この対局から出題
ui-usual-start = 初期配置
ui-start-my-games-from-here = 対局の開始局面にする
ui-difficulty = 難易度
ui-winning-chance = 予想勝率
ui-vs-computer = 対コンピュータ
ui-2-players = 2人対局
ui-moves-first = 先手
ui-moves-second = 後手
ui-board-and-goal = 盤とルール
ui-start-and-clock = 開始局面と時間
ui-show-legal-moves = 打てる場所を表示
ui-unfinished-games = 途中の対局
ui-your-data = データ管理
ui-sound = 効果音
ui-download-it = ダウンロード
ui-black-plays-at-the-end = 黒石の先に白石が2つ並んでいます。その端に黒が打つと、4つとも黒になります。
ui-game-or-board = 棋譜または盤面
ui-find-a-game = 対局を検索
ui-player-event-or-game-number = 対局者、大会名、対局番号
ui-games = 対局一覧
ui-exported-game = 書き出した棋譜
ui-your-comment = あなたのコメント
ui-the-levels-from-the-weakest = レベル（弱い順）
ui-usual-title = 通常
ui-1-corner = 隅1つ
ui-2-corners = 隅2つ
ui-3-corners = 隅3つ
ui-4-corners = 隅4つ
ui-moves-or-board-to-start = 開始局面の手順または盤面
ui-time-for-each-side = それぞれの持ち時間
ui-drills-with-positions-to-repeat = 復習する局面がある練習
ui-lines-to-practise = 練習する手順
ui-by-phase = 序盤・中盤・終盤別
ui-by-idea = テーマ別
ui-games-to-restore = 復元できる対局
ui-finished-games = 終了した対局
ui-export-all-games-as = 全対局の書き出し形式
ui-find-a-study = 研究を検索
ui-name-player-or-comment = 名前、対局者、コメント
ui-export-these-studies-as = これらの研究の書き出し形式
ui-name = 名前
ui-to-the-board = 盤へ移動
ui-arrows = 矢印
ui-move-the-cursor = 移動
ui-space = Space
ui-undo-redo = 待った、進む
ui-an-errors-reasons = ミスの理由
ui-punishment-better-line = とがめ方、より良い手順
ui-openings-drill = 定石、練習
ui-history-studies = 履歴、研究一覧
ui-open-export = 開く、書き出し
ui-paste-moves-a-board-or = 手順、盤面、リンクを貼り付けるか、ファイル（GGF、SGF、PGN、WTHOR、アプリから書き出したもの）を選んでください。あなたの対局はそのまま残ります。
ui-choose-a-file = ファイルを選ぶ
ui-add-names-from-jou-and = .JOU と .TRN から名前を追加
ui-export-this-game = この棋譜を書き出す
ui-link = リンク
ui-copy-link = リンクをコピー
ui-format = 形式
ui-transcript = 棋譜文字列
ui-picture-svg = 画像（SVG）
ui-picture-with-numbered-moves = 着手番号付きの画像
ui-text-with-numbered-moves = 着手番号付きのテキスト
ui-rotate = 向き
ui-open-a-turned-copy = 向きを変えたコピーを開く…
ui-to-begin-on-f5 = 初手をf5に
ui-to-begin-on-e6 = 初手をe6に
ui-to-begin-on-d3 = 初手をd3に
ui-to-begin-on-c4 = 初手をc4に
ui-by-90-clockwise = 時計回りに90°
ui-mirrored-left-to-right = 左右反転
ui-copy = コピー
ui-download = ダウンロード
ui-mark = 記号
ui-no-mark = 記号なし
ui-mark-brilliant = 妙手
ui-mark-good = 好手
ui-mark-interesting = 面白い手
ui-mark-doubtful = 疑問手
ui-mark-mistake = 悪手
ui-mark-blunder = 大悪手
ui-save = 保存
ui-play-a-rating = レートで相手を選ぶ
ui-a-rated-opponent-chooses-its = レートで選んだ相手は、人間のように手を選び、人間のようにミスをします。レートは上級を1800とするこのゲーム独自の尺度で、連盟のレーティングではありません。
ui-opponents-rating = 相手のレート
ui-adapt-to-me = 自分に合わせる
ui-you-then-get-a-rating = あなたにもレートが付き、毎回互角になる相手が選ばれます。待ったやヒントなどの助けを使うと、負けたときだけレートに反映されます。開始局面が通常と異なる対局はレート対象外です。
ui-start-a-new-game = 新しい対局を始める
ui-most-discs-win = 多い方が勝ち
ui-fewest-discs-win = 少ない方が勝ち
ui-each-board-and-each-goal = 戦績は盤とルールごとに記録されます。レート対象は通常の対局だけです。
ui-xot-eight-random-even-moves = XOT：8×8でランダムな互角の8手
ui-handicap-of-1-corner = 隅1つのハンデ
ui-handicap-of-2-corners = 隅2つのハンデ
ui-handicap-of-3-corners = 隅3つのハンデ
ui-handicap-of-4-corners = 隅4つのハンデ
ui-moves-or-a-board = 手順や盤面を指定…
ui-no-clock = 時間制限なし
ui-another-time = ほかの時間…
ui-both-hold-for-every-new = どちらも以後の新規対局すべてに適用されます。ハンデの隅はあなた（2人対局では黒）のものです。ハンデ戦や指定局面からの対局は戦績に入りません。
ui-to-repeat = 復習
ui-a-move-that-loses-too = 石損の大きい手や、あなたの手順から外れる手を打つと止められます。その局面は、覚えるまで繰り返し出題されます。
ui-practise = 練習する
ui-your-side = 自分の色
ui-stop-a-move-that-loses = 許容する石損
ui-1-disc = 1石
ui-2-discs = 2石
ui-4-discs = 4石
ui-start-the-drill = 練習を始める
ui-a-game-that-a-new = 新しい対局に置き換えられた対局が、新しい順にここに残ります。選ぶと続きを打てます。
ui-there-are-none-now = 今はありません。
ui-each-game-that-you-finish = 終了した対局はここに残り、検討、問題の検索、書き出しに使えます。
ui-your-rating-title = あなたのレート
ui-accuracy-over-time = 精度の推移
ui-puzzles-from-my-games = 自分の対局から出題
ui-transcripts = 棋譜文字列
ui-last-boards = 最終局面
ui-each-game-that-you-comment = コメントを付けたり別の手を試したりした棋譜は、削除するまでここに残ります。
ui-no-study-has-those-words = その語句を含む研究はありません。
ui-export-these = これらを書き出す
ui-rename-the-study = 研究の名前を変更
ui-your-games-studies-settings-and = 対局、研究、設定、戦績は、このブラウザの中だけに保存されます。どこにも送信されません。
ui-the-browser-keeps-them-for = データが保存されるサイト：
ui-at-present-they-are-not = 現在、データを保存できていません。
ui-the-browser-has-agreed-to = サイトデータを消去するまで、ブラウザがデータを保持します。
ui-the-browser-has-not-agreed = ブラウザはデータの保持を許可していません。容量が足りないときや長く使わなかったときに、消去されることがあります。
ui-ask-it-to-keep-them = 保持を要求する
ui-backup = バックアップ
ui-one-file-holds-everything-and = すべてが1つのファイルに入り、ターミナル版でも読み込めます。取り込むと新しいものだけが追加され、同じ対局が二重に数えられることはありません。
ui-download-a-backup = バックアップを保存
ui-damaged-saves = 壊れた保存データ
ui-reset-the-score = 戦績をリセット…
ui-resign-this-game = 投了しますか？
ui-resign-for = { NAME($color) }の投了にしますか？
ui-the-game-ends-as-a = この対局は負けになります。
ui-back-to-the-opened-game = 開いた棋譜に戻る
ui-nothing-was-resigned = 投了できませんでした：{ $cause }
ui-restore-the-unfinished-game = 途中の対局を復元：{ $game }
ui-engine-stopped = エンジンが停止したため、2人対局しかできません：{ $cause }
ui-this-game-is-rated = この対局はレート対象です
ui-not-played = 打てませんでした：{ $cause }。
ui-square-hole = 穴
ui-square-empty = 空き
ui-square-last-move = 直前の手
ui-square-legal-move = 打てる場所
ui-square-suggested = おすすめ
ui-square-the-error = ミスの手
ui-square-shows-the-reason = 理由を示すマス
ui-square-best = 最善
ui-square-exactly = 確定値{ $score }
ui-square-about = 約{ $score }
ui-over = 終局
ui-fewest-win = 少ない方が勝ち
ui-initials-of-sides = 黒白分
ui-initials-of-results = 勝敗分
ui-ratings = レート戦
ui-reason = 理由
ui-show-how = 「{ $played }は{ $reason }手」を盤上で確認
ui-move-to-come = 次は{ NAME($color) }の{ $played }
ui-move-of-side = { NAME($color) }の{ $played }
ui-comment-on = { $subject }へのコメント
ui-the-comment-was-not-saved = コメントを保存できませんでした：{ $cause }
ui-download-named = { $name }をダウンロード
ui-files-on-this-device = この端末上のファイル
ui-the-browser-has-agreed = ブラウザが許可しました。
ui-the-browser-has-declined-for = 今回はブラウザに許可されませんでした。
ui-every-score-goes-back-to = すべての戦績がゼロになり、元に戻せません。履歴の対局は残ります。
ui-reset-the-score-sentence = 戦績をリセットしますか？
ui-the-score-is-reset = 戦績をリセットしました。
ui-the-backup-is-named = バックアップの名前は{ $name }です。
ui-the-browser-cannot-be-asked = ブラウザに要求できません：{ $cause }
ui-no-backup-was-made = バックアップを作成できませんでした：{ $cause }
ui-the-score-was-not-reset = 戦績をリセットできませんでした：{ $cause }
ui-nothing-was-imported = 何も取り込めませんでした：{ $cause }
ui-date-unknown = 日付不明
ui-lines-that-i-type = 手順を入力…
ui-write-one-line-to-a = 1行に1つずつ手順を書くか、変化付きの棋譜を貼り付けてください。
ui-the-browser-refused-to-start = ブラウザにエンジンの起動を拒否されました
ui-it-is-missing-from-this = このページに含まれていないか、読み込みが拒否されました
ui-reading-games = 読み込み中：現在{ $games-grouped }局…
ui-the-games-that-were-read = { $cause }。それまでに読み込んだ棋譜は残っています
ui-from-the-book = 定石集より
ui-read-other-files = ほかのファイルを読む
ui-player-scores = 対局者の勝率
ui-side-scores = { NAME($color) }の勝率
ui-practise-against-them-as = この人への対策を{ NAME($color) }番で練習
ui-many-games-of = { $player }の対局{ $games-grouped }局
ui-many-games = { $games-grouped }局
ui-won-drawn-lost = { $wins }勝{ $draws }分{ $losses }敗
ui-a-link-holds-only-moves = リンクに含まれるのは手順だけです。
ui-link-to-the-puzzle = 問題へのリンク
ui-binary-file = { $bytes }バイトのバイナリファイルと、名前のファイル2つです。
ui-the-link-is-copied = リンクをコピーしました。
ui-the-link-is-selected-for = リンクを選択しました。コピーしてください。
ui-the-game-is-copied = 棋譜をコピーしました。
ui-the-game-is-selected-for = 棋譜を選択しました。コピーしてください。
ui-over-the-limit = { $name }は上限の{ $limit } MBを超えています
ui-this-link-cannot-be-opened = このリンクは開けません：{ $cause }
ui-matching-games = { $total-grouped }局中{ $matching-grouped }局
ui-delete-this-game = この対局を削除しますか？
ui-finished-games-counted = 終了した対局{ $games-grouped }局
ui-reviewing-games = { $games-grouped }局を検討中…
ui-delete-game = 第{ $number }局を削除
ui-it-leaves-the-history-and = 履歴と戦績から削除されます。レートは変わりません。
ui-accuracy-lower = 精度
ui-rename-named = 「{ $title }」の名前を変更
ui-delete-named = 「{ $title }」を削除
ui-is-deleted-for-good-with = 「{ $title }」はコメントや変化とともに削除され、元に戻せません。
ui-delete-this-study = この研究を削除しますか？
ui-choose-one-file-of-games = 棋譜ファイルを1つ選んでください（WTHORでは .JOU と .TRN も一緒に）
ui-this-text = このテキスト
ui-auto-title = 自動
ui-use-this-opponent = この相手にする
ui-off-title = オフ
ui-auto-now = 自動（現在{ $rating }）
ui-what-decided-the-game = 勝負を分けた手
ui-worst-moves = { NAME($color) }の大きなミス
ui-move-left-the-book = { $number }手目で定石外
ui-practise-errors-of = { NAME($color) }のミスを練習
ui-grade-and-loss = { NAME($grade) }：{ $loss }石損
ui-history-not-stored = 最新の履歴がブラウザに保存されていません。ページを離れる前にバックアップを保存してください
ui-place-in-game = { $at } / { $length }
ui-custom-title = カスタム
ui-no-clock-lower = 時間制限なし
ui-this-start-cannot-be-used = この開始局面は使えません：{ $cause }
ui-this-clock-cannot-be-used = この持ち時間は使えません：{ $cause }
ui-plus-s-a-move = 1手ごとに{ $seconds }秒加算
ui-minutes = { $minutes-grouped }分
ui-trend = { $games-grouped }局の{ $name }：最初の対局（{ $from }）は{ $first }、最後の対局（{ $to }）は{ $last }。最低は{ $lowest }、最高は{ $highest }です。
ui-now = 現在{ $rating }
ui-most-discs-lower = 多い方が勝ち
ui-fewest-discs-lower = 少ない方が勝ち
ui-its-moves-comments-and-branches = その手順、コメント、分岐は元に戻せません。
ui-delete-this-variation-sentence = この変化を削除しますか？
ui-next-moves-caption = 次の手
ui-has-alternatives = 変化あり
ui-has-a-comment = コメントあり
ui-variation-from-move = { $number }手目からの変化
ui-instead-of = { $square }の代わりに
ui-choose-a-row-to-see = 行を選ぶと例を表示します。
ui-there-were-no-errors = ミスはありませんでした。
ui-reviewing-the-latest = 直近{ $games-grouped }局を検討中：{ $reviewed }局完了…
ui-from-the-latest = 直近{ $games-grouped }局の集計です。
ui-errors-and-example = ミス{ $errors-grouped }回、例：{ $played }（{ $loss }石損）
ui-discs-a-game = 1局あたり{ $discs }石

## The terminal game. Its window may be 80 columns wide, so keep these short.

ui-exported-to = { $path }に書き出しました。
ui-backed-up-to = { $path }にバックアップしました。
ui-there-are-no-games-there = そこには棋譜がありません
ui-is-not-a-file = { $path }はファイルではありません
ui-no-game-has-been-finished = 終了した対局はまだありません。
ui-no-studies = 研究はありません。棋譜に手を加えると研究になります。
ui-tally-is-reset = 戦績をリセットしました。履歴の対局は残ります。
ui-column-discs-a-game = 石損/局
ui-column-errors = ミス
ui-column-example = 例
ui-example-move = { $number }手目{ $played }、{ $loss }石損
ui-start-here = 開始局面にする
ui-study = 研究
ui-my-data = データ
ui-full-board = 盤を拡大
ui-puzzle = 問題
ui-quit = 終了
ui-back-up-everything-to-one = すべてをバックアップ
ui-export-the-history = 履歴を書き出す
ui-restore-an-unfinished-game = 途中の対局を復元
ui-reset-the-tally = 戦績をリセット
ui-not-a-square = { $typed }はa1からh8のマスではありません
ui-all = すべて
ui-practise-against-this-player-as = この対局者への対策を{ NAME($color) }番で練習
ui-find-what-costs-this-player = この対局者の弱点を調べる
ui-list-the-games = 対局を一覧表示
ui-read-files-of-games = 棋譜ファイルを読み込む
ui-hide-the-openings = 定石を隠す
ui-player-is = 対局者：{ $player }
ui-years-are = 対局年：{ $years }
ui-either = 両方
ui-colour-is = 色：{ $color }
ui-computer = コンピュータ
ui-shown = 表示
ui-hidden = 非表示
ui-legal-moves = 打てる場所
ui-off = オフ
ui-auto = 自動
ui-usual = 通常
ui-this-game-has-a-tally = 戦績は別に記録され、レート対象外です。
ui-auto-rates-you-and-picks = 自動ではレートが付き、互角の相手を選びます。
ui-a-rated-opponent-plays-like = レートで選んだ相手は人間らしく打ちます。上級は1800。
ui-xot-eight-random-moves-that = XOT：互角になるランダムな8手から始めます。
ui-a-handicap-in-corners-the = 隅のハンデ戦です。戦績には入りません。
ui-a-start-of-your-own = 指定局面から始めます。戦績には入りません。
ui-make-the-fewest-discs-win = 少ない方の勝ちにする
ui-make-the-most-discs-win = 多い方の勝ちにする
ui-analyse-this-position = この局面を解析
ui-solve-it = 完全読みする
ui-play-from-it = ここから対局
ui-make-it-the-start-of = 新規対局の開始局面にする
ui-set-up-the-usual-start = 初期配置にする
ui-make-this-line-the-main = この手順を本譜にする
ui-delete-this-variation = この変化を削除
ui-solve-this-position = この局面を完全読み
ui-list-my-studies = 研究を一覧表示
ui-turn-by-90-degrees-clockwise = 時計回りに90度回転
ui-turn-by-180-degrees = 180度回転
ui-turn-by-270-degrees = 270度回転
ui-mirror-left-to-right = 左右反転
ui-write-a-comment = コメントを書く
ui-remove-the-moves-mark = この手の記号を外す
ui-turn-or-mirror-the-game = 棋譜を回転・反転
ui-export-a-diagram-with-numbered = 着手番号付きの図を書き出す
ui-mark-the-move = この手に { $mark } を付ける
ui-practise-errors = { NAME($color) }のミスを練習
ui-show-the-errors-that-changed = 影響のないミスを表示
ui-hide-the-errors-that-changed = 影響のないミスを隠す
ui-begin-on = 初手を{ $square }にする
ui-not-saved = 未保存
ui-title-puzzle = 詰め問題
ui-title-graded-puzzle = 詰め問題（{ NAME($difficulty) }）
ui-title-editor = 盤面編集
ui-title-drill = 練習：{ $subject }
ui-title-side-game = 検討盤：{ $subject }
ui-title-variation = 変化：{ $subject }
ui-title-review = 検討：{ $subject }
ui-typing = 着手 { $typed }_  (Enter)
ui-analyse-solve-or-play = 解析・完全読み・対局
ui-explore = 調べる
ui-try-again = 再挑戦
ui-to-mistake = ミスへ
ui-prev = 前へ
ui-next = 次へ
ui-that-does-not-win = その手では勝てません。
ui-click-a-square-or-press = マスはクリックかEnterで変更できます。
ui-analysis-game-over = 解析、終局
ui-tab-switch-to = Tab：切り替え
ui-reviewing-moves = 検討中：{ $done }/{ $length }手
ui-analysis-reach = 解析、{ $reach }
ui-winning-chance-of = { NAME($color) }の予想勝率：{ $percent }%
ui-decided = 勝負所
ui-worst = ミス
ui-practise-or-hide-errors = ミスの練習・非表示
ui-show-line = 手順
ui-better = 代案
ui-why = 理由
ui-to-come = （次の手）
ui-no-known-moves-from-here = この先の手は未登録です。
ui-files-filters-and-games = ファイル・絞り込み・棋譜
ui-column-games = 対局数
ui-column-score = 勝率
ui-column-played = 頻度
ui-games-counted = { $games }局
ui-games-of = { $player }の対局{ $games }局
ui-games-of-as = { $player }の{ NAME($color) }番{ $games }局
ui-window-too-small = ウィンドウが小さすぎます（現在{ $size }、必要{ $smallest }）。広げるか、Qを押して reversi --plain を実行してください。
ui-moves = 棋譜
ui-rating-label = レート
ui-side-of-computer = { $side }（コンピュータ）
ui-side-of-player = { $side }（あなた）
ui-find = 検索：
ui-choose = 選択
ui-open-the-example = 例を開く
ui-your-data-is-in-and = データは{ $file }と、同じ場所のファイルにあります。
ui-back-up = バックアップ
ui-write = 書き出す
ui-type-a-name-for-the = reversi.json などのファイル名を入力してください。対局、戦績、履歴、研究が入ります。ブラウザ版でも取り込めます。
ui-import = 取り込む
ui-type-the-name-of-a = バックアップの名前を入力してください。新しいものだけが追加され、対局は二重に数えません。
ui-numbered-diagram = 着手番号付きの図
ui-type-a-name-that-ends = 画像なら .svg、テキストなら .txt で終わる名前を入力。
ui-type-a-name-that-ends-in-txt = .txt、.ggf、.sgf、.pgn、.wtb で終わる名前を入力。
ui-delete-this-study-with-its = この研究をコメントや変化ごと削除しますか？
ui-delete-this-game-from-the = この対局を履歴と戦績から削除しますか？レートは変わりません。
ui-give-up-this-game-it = 投了しますか？負けとして記録されます。
ui-set-the-tally-to-zero = 全レベルの戦績をゼロにしますか？履歴の対局は残ります。
ui-reviewing-latest = 直近{ $games }局を検討中（{ $reviewed }局）。
ui-reviewed-latest = 直近{ $games }局のうち{ $reviewed }局を検討しました。
ui-your-accuracy-game-by-game = 対局ごとの精度
ui-your-accuracy-still-to-review = 精度（未検討{ $left }局）
ui-your-rating-now = あなたのレート（現在{ $latest }）
ui-type-a-name-for-this = この研究の名前を入力してください。
ui-start = 開始
ui-files-of-games = 棋譜ファイル
ui-read = 読み込む
ui-type-the-name-of-a-file-of = WTHORなどの棋譜ファイルか、そのフォルダの名前を入力してください。
ui-apply = 適用
ui-type-all-or-part-of = 名前かその一部を入力。空欄なら全員が対象です。
ui-type-years-such-as-2015 = 2015-2020のように入力。空欄なら全期間です。
ui-some-games = { $all }局中{ $listed }局
ui-you-play-side = あなたは{ NAME($color) }番
ui-largest-loss = 練習で許容する石損：{ $discs }石まで
ui-left-right = （左右キー）
ui-name-or-moves = 名前か手順：
ui-the-nearest-names-are = 近い名前は{ $names }です。
ui-warning = 警告
ui-paste-a-game-or-type = 棋譜を貼り付けるか、手順かファイル名を入力してください。検討盤で開き、あなたの対局は保存されたままです。
ui-shift-drag-selects-the-moves = Shift+ドラッグで手順を選択できます。ファイルにするには .txt、.ggf、.sgf、.pgn、.wtb（局面なら .obf、.svg）で終わる名前を入力。
ui-comment-on-enter-or-esc = { $subject }へのコメント。EnterかEscで保存します。
ui-find-the-one-move-that = 終盤で勝てる唯一の手を見つけましょう。
ui-from-this-game = この対局から
ui-two-players = 2人対局
ui-to-play-click-a-square = 打つには、マスをクリックするか、矢印キーで動かしてEnterかSpaceを押すか、d3などと入力してEnterを押します。Ctrl+Zで待った、Ctrl+Yで一手進みます。
ui-press-down-for-more = 下キーで続きを表示。
ui-this-starts-a-new-game = 新しい対局が始まります。
ui-choose-with-the-arrow-keys = 矢印キーかマウスで選んでください。
ui-against = 相手：{ $strength }
