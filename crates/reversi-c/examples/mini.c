/* The small opponent plays itself. This needs only the small build of the library. */

#include <stdio.h>
#include <stdlib.h>

#include <reversi.h>

int main(void) {
    ReversiGame *game;
    ReversiSquare square;
    if (reversi_game_new("", &game) != REVERSI_OK) return EXIT_FAILURE;

    /* There is no move to choose once the game is over. */
    while (reversi_mini_choose(game, REVERSI_HARD, 7, &square) == REVERSI_OK) {
        reversi_game_play(game, square);
        printf("%s", reversi_square_name(square));
    }
    printf("\n");
    reversi_game_free(game);
    return EXIT_SUCCESS;
}
