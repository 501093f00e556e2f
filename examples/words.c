/* A streaming tokenizer for a configuration language. Input arrives in chunks, so the state of
   the machine is kept in a struct between calls. */
#include <stdio.h>
#include <string.h>

enum state { SPACE, WORD, NUMBER, STRING, ESCAPE, COMMENT };

struct tokenizer {
    enum state state;
    long word_count, number_count, string_count;
};

__attribute__((noinline)) void count_tokens(struct tokenizer *tokenizer, const char *chunk,
                                            size_t length) {
    for (size_t index = 0; index < length; index++) {
        char c = chunk[index];
        switch (tokenizer->state) {
        case SPACE:
            if (c == '"')
                tokenizer->state = STRING;
            else if (c == '#')
                tokenizer->state = COMMENT;
            else if (c >= '0' && c <= '9')
                tokenizer->state = NUMBER;
            else if (c > ' ')
                tokenizer->state = WORD;
            break;
        case WORD:
            if (c <= ' ') {
                tokenizer->word_count++;
                tokenizer->state = SPACE;
            }
            break;
        case NUMBER:
            if (c <= ' ') {
                tokenizer->number_count++;
                tokenizer->state = SPACE;
            } else if (c > '9') {
                tokenizer->state = WORD;
            }
            break;
        case STRING:
            if (c == '\\') {
                tokenizer->state = ESCAPE;
            } else if (c == '"') {
                tokenizer->string_count++;
                tokenizer->state = SPACE;
            }
            break;
        case ESCAPE:
            tokenizer->state = STRING;
            break;
        case COMMENT:
            if (c == '\n')
                tokenizer->state = SPACE;
            break;
        }
    }
}

int main(void) {
    const char *line = "set title \"a \\\"quoted\\\" name\" width 1280 height 720 scale 2x # default\n";
    struct tokenizer tokenizer = {};
    for (int repetition = 0; repetition < 100000; repetition++)
        count_tokens(&tokenizer, line, strlen(line));
    printf("%ld words, %ld numbers, %ld strings\n", tokenizer.word_count, tokenizer.number_count,
           tokenizer.string_count);
}
