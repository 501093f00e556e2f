/* A conditional before the switch can change the state or skip the switch. */
/* { dg-do run } */
#include "check.h"

WITH_REFERENCE(unsigned, scan, (const char *s, int strict), {
    unsigned h = 0;
    for (int state = 0; *s; s++) {
        if (*s == '!')
            state = 2;
        else if (strict && *s == ' ')
            continue;
        switch (state) {
        case 0:
            h += 1;
            if (*s == 'a')
                state = 1;
            break;
        case 1:
            h *= 3;
            state = *s == 'b' ? 2 : 0;
            break;
        case 2:
            h ^= 0x55;
            state = 3; /* fall through */
        case 3:
            h += 7;
            if (*s == ' ')
                state = 0;
            break;
        }
    }
    return h;
})

int main(void) {
    for (int word = 0; word < 4096; word++) {
        char text[7] = {0};
        for (int i = 0; i < 6; i++)
            text[i] = "ab! "[word >> 2 * i & 3];
        CHECK_SAME(scan, text, 0);
        CHECK_SAME(scan, text, 1);
    }
}
