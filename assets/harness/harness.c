// Calls the function in submitted.c on each case. The judge fills in its name below.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// All of this comes first, out of reach of the solution's macros.
enum { HARNESS_MILLISECONDS_OF_PATIENCE = 60000, HARNESS_LARGEST_SIDE = 200 };

// Its header declares many short names, which a solution may want for itself.
int usleep(unsigned microseconds);

static FILE* harness_open(int number, const char* ending, const char* mode) {
    char path[40];
    snprintf(path, sizeof path, "talk-%d.%s", number, ending);
    return fopen(path, mode);
}

static void harness_reply(int number, int answer) {
    fflush(stdout);
    FILE* file = harness_open(number, "out", "w");
    fprintf(file, "%d\n", answer);
    fclose(file);
}

static FILE* harness_await_case(int number) {
    for (int waited = 0; waited < HARNESS_MILLISECONDS_OF_PATIENCE; waited++) {
        FILE* file = harness_open(number, "in", "r");
        if (file) return file;
        usleep(1000);
    }
    exit(0);
}

static void harness_serve(int (*solve)(int**, int, int*)) {
    // So that what it printed before a crash is not lost.
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    harness_reply(0, 0);
    for (int number = 1;; number++) {
        FILE* file = harness_await_case(number);
        int rows = 0, cols = 0, widths[HARNESS_LARGEST_SIDE];
        if (fscanf(file, "%d %d", &rows, &cols) != 2) exit(1);
        // The rooms are never freed, because the solution may have freed them.
        int** rooms = malloc(rows * sizeof *rooms);
        for (int i = 0; i < rows; i++) {
            widths[i] = cols;
            rooms[i] = malloc(cols * sizeof **rooms);
            for (int j = 0; j < cols; j++)
                if (fscanf(file, "%d", &rooms[i][j]) != 1) exit(1);
        }
        fclose(file);
        harness_reply(number, solve(rooms, rows, widths));
    }
}

#define main unused_main
#include "submitted.c"
#undef main
#undef int

int main(void) {
    harness_serve(SOLUTION);
}
