/* scan_tokens is called once, so its entry count is cold, but its switch (state) loop runs 4
 * million iterations. */
enum { SIZE = 4000000 };
enum state { START, WORD, NUMBER, QUOTED };
static unsigned char text[SIZE];
__attribute__((noipa)) unsigned scan_tokens(const unsigned char *input, unsigned length) {
    enum state state = START;
    unsigned token_count = 0;
    for (unsigned i = 0; i < length; i++) {
        unsigned char c = input[i];
        switch (state) {
        case START:
            if (c >= 'a')
                state = WORD;
            else if (c >= '0')
                state = NUMBER;
            else if (c == '"')
                state = QUOTED;
            break;
        case WORD:
            if (c < 'a') {
                token_count += 1;
                state = START;
            }
            break;
        case NUMBER:
            if (c < '0') {
                token_count += 2;
                state = START;
            }
            break;
        case QUOTED:
            if (c == '"') {
                token_count += 3;
                state = START;
            }
            break;
        }
    }
    return token_count;
}
int main(void) {
    static const char sample[32] = "alpha 1234 \"some text\" beta 56 ";
    for (unsigned i = 0; i < SIZE; i += 32)
        __builtin_memcpy(text + i, sample, 32);
    return scan_tokens(text, SIZE) == 0;
}
