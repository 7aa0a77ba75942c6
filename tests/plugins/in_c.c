/* A front end in plain C, which makes one jump and prints the answer. Each macro changes it in one way. */
#include <pegboard/frontend.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int run(const struct pegboard_host* host) {
    host->send(host, "{\"command\":\"jump\",\"from\":\"d2\",\"to\":\"d4\"}");
#ifdef GARBLING
    host->send(host, "\xff\xfe not JSON");
    host->send(host, NULL);
#endif
    while (strstr(host->receive(host, -1), "\"answer\"") == NULL) {
    }
#ifdef FAILING
    return 1;
#endif
    host->send(host, "{\"command\":\"hint\"}");
    for (const char* event = ""; strstr(event, "\"event\":\"quit\"") == NULL; event = host->receive(host, -1)) {
        if (strstr(event, "\"event\":\"hint\"") == NULL) continue;
        puts(event);
        host->send(host, "{\"command\":\"quit\"}");
    }
#ifdef STUCK
    sleep(3600);
#endif
    return 0;
}

#if defined(ON_MAIN_THREAD)
static _Thread_local int is_main_thread;

static unsigned traits(void) {
    is_main_thread = 1;
    return PEGBOARD_MAIN_THREAD;
}

static int run_on_main_thread(const struct pegboard_host* host) { return is_main_thread ? run(host) : 1; }

const struct pegboard_frontend_v1 pegboard_frontend = {2, traits, run_on_main_thread};
#elif defined(NAMELESS)
const struct pegboard_frontend_v1 something_else = {1, NULL, run};
#elif defined(FUTURE)
const struct pegboard_frontend_v1 pegboard_frontend = {99, NULL, run};
#else
/* The number, not the constant: this stands for every front end built against the first release. */
const struct pegboard_frontend_v1 pegboard_frontend = {1, NULL, run};
#endif
