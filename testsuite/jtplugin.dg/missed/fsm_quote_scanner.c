/* State QUOTED is only entered with a non-zero closing quote. */
/* { dg-do compile } */
extern void link_error(void);

enum { GAP, WORD, QUOTED, ESCAPED };
unsigned scan(const unsigned char *s, unsigned n) {
    int state = GAP, closer = 0;
    unsigned words = 0;
    for (unsigned i = 0; i < n; i++) {
        int c = s[i];
        switch (state) {
        case GAP:
            if (c == '"' || c == '`') {
                closer = c;
                state = QUOTED;
            } else if (c != ' ')
                state = WORD;
            break;
        case WORD:
            if (c == ' ') {
                words++;
                state = GAP;
            }
            break;
        case QUOTED:
            if (closer == 0)
                link_error();
            if (c == '^')
                state = ESCAPED;
            else if (c == closer) {
                closer = 0;
                words++;
                state = GAP;
            }
            break;
        case ESCAPED:
            state = QUOTED;
            break;
        }
    }
    return words;
}

/* { dg-final { scan-assembler-not "link_error" } } */
