/* Checks the library as C sees it, and prints the game of Hard against itself from the seed 7. */

#undef NDEBUG
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include <reversi.h>

#define OK(call) assert((call) == REVERSI_OK)
#define FAILS(call, status, words) assert((call) == (status) && strstr(reversi_last_error(), words))

static ReversiState state_of(const ReversiGame *game) {
    ReversiState state;
    OK(reversi_game_state(game, &state));
    return state;
}

static long perft(ReversiGame *game, int depth) {
    long leaves = depth == 0;
    uint64_t legal = depth == 0 ? 0 : state_of(game).legal_moves;
    for (ReversiSquare square = 0; square < 64; square++) {
        if (!(legal >> square & 1)) continue;
        OK(reversi_game_play(game, square));
        leaves += perft(game, depth - 1);
        OK(reversi_game_undo(game));
    }
    return leaves;
}

static void the_rules_hold(void) {
    ReversiGame *game, *copy;
    char board[REVERSI_TEXT_SIZE];
    OK(reversi_game_new("", &game));
    assert(perft(game, 5) == 1396);
    OK(reversi_game_play(game, 19));
    ReversiState state = state_of(game);
    assert(state.black_count == 4 && state.white_count == 1 && state.flipped == 1ull << 27);
    assert(state.turn == REVERSI_WHITE && !strcmp(reversi_square_name(state.last_move), "d3"));
    OK(reversi_game_board(game, board, sizeof board));
    OK(reversi_game_from_board(board, &copy));
    assert(state_of(copy).black == state.black && state_of(copy).last_move == REVERSI_NO_SQUARE);
    reversi_game_free(copy);
    reversi_game_free(game);
}

static void other_boards_and_goals_are_played(ReversiEngine *engine) {
    ReversiGame *game;
    ReversiReport *report;
    ReversiSummary summary;
    FAILS(reversi_game_on_board("3x3", REVERSI_MOST, &game), REVERSI_BAD_ARGUMENT, "not 3x3");
    FAILS(reversi_game_on_board("4x4", 2, &game), REVERSI_BAD_ARGUMENT, "not a goal");
    OK(reversi_game_on_board("4x4", REVERSI_FEWEST, &game));
    assert(state_of(game).holes == ~0x0f0f0f0full && state_of(game).goal == REVERSI_FEWEST);
    OK(reversi_engine_solve(engine, game, NULL, &report));
    OK(reversi_report_summary(report, &summary));
    assert(summary.is_exact && summary.score == 4);
    reversi_report_free(report);
    reversi_game_free(game);
}

static void a_mistake_is_named_and_changes_nothing(ReversiEngine *engine) {
    ReversiGame *game, *none = NULL;
    ReversiSquare square = 5;
    char text[5] = "kept";
    FAILS(reversi_game_new("f5f5", &none), REVERSI_BAD_ARGUMENT, "move 2: f5 is already taken");
    FAILS(reversi_game_from_board("XO- X", &none), REVERSI_BAD_ARGUMENT, "64");
    FAILS(reversi_game_new(NULL, &none), REVERSI_NULL_POINTER, "transcript is null");
    FAILS(reversi_game_new("", NULL), REVERSI_NULL_POINTER, "out is null");
    FAILS(reversi_game_play(NULL, 19), REVERSI_NULL_POINTER, "game is null");
    FAILS(reversi_square_parse("z9", &square), REVERSI_BAD_ARGUMENT, "square");
    OK(reversi_game_new("f5d6", &game));
    FAILS(reversi_game_play(game, 0), REVERSI_ILLEGAL_MOVE, "a1 flips no discs");
    FAILS(reversi_game_play(game, -1), REVERSI_BAD_ARGUMENT, "from 0 to 63");
    FAILS(reversi_game_redo(game), REVERSI_REFUSED, "nothing to redo");
    FAILS(reversi_game_transcript(game, text, 4), REVERSI_BUFFER_TOO_SHORT, "needs 5 bytes");
    FAILS(reversi_engine_choose(engine, game, 6, 1, 0, NULL, &square), REVERSI_BAD_ARGUMENT, "400");
    FAILS(reversi_engine_choose(NULL, game, 1, 1, 0, NULL, &square), REVERSI_NULL_POINTER, "engine");
    assert(none == NULL && square == 5 && !strcmp(text, "kept"));
    OK(reversi_game_transcript(game, text, sizeof text));
    assert(!strcmp(text, "f5d6"));
    reversi_game_free(game);
    reversi_game_free(NULL);
}

static void an_analysis_scores_every_move(ReversiEngine *engine) {
    ReversiGame *game;
    ReversiReport *report;
    ReversiSummary summary;
    ReversiScoredMove worst;
    OK(reversi_game_new("f5", &game));
    OK(reversi_engine_analyze(engine, game, (ReversiLimits){.depth = 4}, NULL, &report));
    OK(reversi_report_summary(report, &summary));
    OK(reversi_report_move(report, 2, &worst));
    assert(summary.depth == 4 && summary.move_count == 3 && worst.score < summary.score);
    assert(!strcmp(reversi_square_name(worst.line[0]), "f4") && worst.line_length == 4);
    FAILS(reversi_report_move(report, 3, &worst), REVERSI_BAD_ARGUMENT, "no move 3");
    reversi_report_free(report);
    reversi_game_free(game);
}

static void *raise_soon(void *cancel) {
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    OK(reversi_cancel_raise(cancel));
    return NULL;
}

static void another_thread_cancels_an_endless_solve(ReversiEngine *engine) {
    ReversiGame *game;
    ReversiCancel *cancel;
    ReversiReport *report;
    ReversiSummary summary;
    pthread_t thread;
    OK(reversi_game_new("", &game));
    OK(reversi_cancel_new(&cancel));
    assert(pthread_create(&thread, NULL, raise_soon, cancel) == 0);
    OK(reversi_engine_solve(engine, game, cancel, &report));
    pthread_join(thread, NULL);
    OK(reversi_report_summary(report, &summary));
    assert(summary.was_cancelled && !summary.is_exact && summary.move_count == 1);
    reversi_report_free(report);
    reversi_cancel_free(cancel);
    reversi_game_free(game);
}

static void clocks_hints_and_names_are_there(ReversiEngine *engine) {
    ReversiClock clock;
    ReversiGame *game;
    ReversiSquare square;
    char text[REVERSI_TEXT_SIZE];
    assert(strcmp(reversi_version(), REVERSI_VERSION) == 0);
    OK(reversi_clock_parse("1m+2s", &clock));
    assert(reversi_clock_after(clock, 10000).remaining_milliseconds == 52000);
    assert(reversi_clock_after(clock, 60000).remaining_milliseconds == 0);
    FAILS(reversi_clock_parse("soon", &clock), REVERSI_BAD_ARGUMENT, "5m+2s");

    OK(reversi_game_new("f5d6c3d3c4", &game));
    OK(reversi_game_opening(game, text, sizeof text));
    assert(strcmp(text, "Tiger") == 0);
    OK(reversi_engine_choose_on_clock(engine, game, REVERSI_HARD, 1, clock, NULL, &square));
    OK(reversi_game_play(game, square));
    FAILS(reversi_game_redo(game), REVERSI_REFUSED, "nothing to redo");
    reversi_game_free(game);

    OK(reversi_game_from_board("-OX------------------------XX------XX--------------------------- X", &game));
    OK(reversi_engine_hint(engine, game, text, sizeof text, &square));
    assert(square == 0 && strstr(text, "a1 takes a corner"));
    reversi_game_free(game);
}

static void the_app_plays_and_saves(const char *folder) {
    ReversiApp *app;
    const char *answer;
    FAILS(reversi_app_new("caf\xe9", &app), REVERSI_BAD_ARGUMENT, "folder is not UTF-8");
    OK(reversi_app_new(folder, &app));
    FAILS(reversi_app_ask(app, "{", &answer), REVERSI_BAD_ARGUMENT, "line 1");
    FAILS(reversi_app_ask(app, "{\"apply\": {\"play\": \"a1\"}}", &answer), REVERSI_ILLEGAL_MOVE, "a1");
    FAILS(reversi_app_ask(app, "{\"apply\": \"undo\"}", &answer), REVERSI_REFUSED, "undo");
    OK(reversi_app_ask(app, "{\"apply\": {\"play\": \"f5\"}}", &answer));
    for (bool is_busy = true; is_busy;) OK(reversi_app_think(app, 8, &is_busy));
    reversi_app_free(app);

    OK(reversi_app_new(folder, &app));
    OK(reversi_app_ask(app, "\"view\"", &answer));
    assert(strstr(answer, "\"black\":3,\"white\":3"));
    reversi_app_free(app);
}

static void print_a_game(ReversiEngine *engine) {
    ReversiGame *game;
    ReversiSquare square;
    char transcript[REVERSI_TEXT_SIZE];
    OK(reversi_game_new("", &game));
    while (reversi_engine_choose(engine, game, REVERSI_HARD, 7, 0, NULL, &square) == REVERSI_OK) {
        OK(reversi_game_play(game, square));
    }
    assert(state_of(game).turn == REVERSI_NOBODY && strstr(reversi_last_error(), "over"));
    OK(reversi_game_transcript(game, transcript, sizeof transcript));
    puts(transcript);
    reversi_game_free(game);
}

int main(int count, char **arguments) {
    assert(count == 2);
    ReversiEngine *engine;
    OK(reversi_engine_new(&(ReversiOptions){.threads = 2, .table_megabytes = 1}, &engine));
    the_rules_hold();
    other_boards_and_goals_are_played(engine);
    a_mistake_is_named_and_changes_nothing(engine);
    an_analysis_scores_every_move(engine);
    another_thread_cancels_an_endless_solve(engine);
    clocks_hints_and_names_are_there(engine);
    the_app_plays_and_saves(arguments[1]);
    print_a_game(engine);
    reversi_engine_free(engine);
    return 0;
}
