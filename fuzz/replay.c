/* Takes libFuzzer's place in the tests: runs a target once on each file named. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char **paths) {
    static uint8_t buffer[1 << 20];
    EXPECT(count > 1);
    for (int i = 1; i < count; i++) {
        fprintf(stderr, "%s\n", paths[i]);
        FILE *file = fopen(paths[i], "rb");
        EXPECT(file);
        size_t size = fread(buffer, 1, sizeof buffer, file);
        EXPECT(feof(file) && size > 0);
        fclose(file);
        /* A block of the exact size, so that a sanitizer sees a read past its end. */
        uint8_t *input = malloc(size);
        EXPECT(input);
        LLVMFuzzerTestOneInput(memcpy(input, buffer, size), size);
        free(input);
    }
    return 0;
}
