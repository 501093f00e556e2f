/* States FRACTION and EXPONENT are only entered after a digit has been seen. */
/* { dg-do compile } */
extern void link_error(void);

enum { START, WHOLE, FRACTION, EXPONENT, BAD };
int lex(const unsigned char *s, unsigned n) {
    int state = START, digits = 0;
    for (unsigned i = 0; i < n && state != BAD; i++) {
        int c = s[i], is_digit = c >= '0' && c <= '9';
        switch (state) {
        case START:
            if (is_digit) {
                digits = 1;
                state = WHOLE;
            } else if (c != ' ')
                state = BAD;
            break;
        case WHOLE:
            if (c == '.')
                state = FRACTION;
            else if (!is_digit)
                state = BAD;
            break;
        case FRACTION:
            if (c == 'e')
                state = EXPONENT;
            else if (!is_digit)
                state = BAD;
            break;
        case EXPONENT:
            if (!digits)
                link_error();
            if (!is_digit)
                state = BAD;
            break;
        }
    }
    return state;
}

/* { dg-final { scan-assembler-not "link_error" } } */
