/* The jobs that every language must do alike, on a thread with no more stack than the manual asks for. */

#undef NDEBUG
#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include <reversi.h>

#define OK(call) assert((call) == REVERSI_OK)

static const char *ask(ReversiApp *app, const char *request) {
    const char *answer;
    OK(reversi_app_ask(app, request, &answer));
    return answer;
}

/* The text that follows `key`, up to a quote. */
static const char *print_after(const char *json, const char *key) {
    json = strstr(json, key) + strlen(key);
    printf("%.*s\n", (int)strcspn(json, "\""), json);
    return json;
}

static void *run(void *pgn) {
    ReversiApp *app;
    ReversiGame *game;
    ReversiEngine *engine;
    ReversiReport *report;
    ReversiSummary summary;
    ReversiSquare square;
    char text[REVERSI_TEXT_SIZE], request[500], transcript[REVERSI_TEXT_SIZE];
    OK(reversi_app_new(NULL, &app));
    OK(reversi_engine_new(NULL, &engine));

    snprintf(request, sizeof request, "{\"open\": \"%s\"}", (char *)pgn);
    ask(app, request);
    sscanf(strstr(ask(app, "{\"export\": \"transcript\"}"), "\"text\":\""), "\"text\":\"%199[a-h1-8]", transcript);
    OK(reversi_game_new(transcript, &game));
    puts(transcript);
    assert(reversi_game_play(game, 0) == REVERSI_ILLEGAL_MOVE);
    puts(reversi_last_error());
    OK(reversi_game_opening(game, text, sizeof text));
    puts(text);
    OK(reversi_engine_hint(engine, game, text, sizeof text, &square));
    puts(text);

    ask(app, "{\"apply\": \"review\"}");
    for (bool is_busy = true; is_busy;) OK(reversi_app_think(app, 100, &is_busy));
    const char *view = ask(app, "\"view\""), *end = strstr(view, "\"scores\":");
    while ((view = strstr(view, "\"comment\":{")) && view < end) view = print_after(view, "],\"text\":\"");

    for (int moves = strlen(transcript) / 2; moves < 42; moves++) {
        OK(reversi_engine_choose(engine, game, 1900, 7, 0, NULL, &square));
        OK(reversi_game_play(game, square));
    }
    OK(reversi_engine_solve(engine, game, NULL, &report));
    OK(reversi_report_summary(report, &summary));
    OK(reversi_game_transcript(game, text, sizeof text));
    printf("%s %ld\n", text, lround(summary.score));
    return NULL;
}

int main(int count, char **arguments) {
    pthread_attr_t small;
    pthread_t thread;
    assert(count == 2 && pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 512 << 10) == 0);
    return pthread_create(&thread, &small, run, arguments[1]) || pthread_join(thread, NULL);
}
