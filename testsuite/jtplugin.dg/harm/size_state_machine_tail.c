/* A switch state machine with a shared tail; text size should not grow much. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
extern int fetch(void);
extern void note(int);
unsigned run(void) {
    unsigned state = 0, h = 1;
    for (;;) {
        unsigned c = fetch();
        switch (state) {
        case 0:
            if (c == 40) {
                note(0);
                state = 1;
            } else if (c > 99)
                state = 1;
            break;
        case 1:
            if (c == 41) {
                note(1);
                state = 2;
            } else if (c > 99)
                state = 4;
            break;
        case 2:
            if (c == 42) {
                note(2);
                state = 3;
            } else if (c > 99)
                state = 7;
            break;
        case 3:
            if (c == 43) {
                note(3);
                state = 4;
            } else if (c > 99)
                state = 0;
            break;
        case 4:
            if (c == 44) {
                note(4);
                state = 5;
            } else if (c > 99)
                state = 3;
            break;
        case 5:
            if (c == 45) {
                note(5);
                state = 6;
            } else if (c > 99)
                state = 6;
            break;
        case 6:
            if (c == 46) {
                note(6);
                state = 7;
            } else if (c > 99)
                state = 9;
            break;
        case 7:
            if (c == 47) {
                note(7);
                state = 8;
            } else if (c > 99)
                state = 2;
            break;
        case 8:
            if (c == 48) {
                note(8);
                state = 9;
            } else if (c > 99)
                state = 5;
            break;
        case 9:
            if (c == 49) {
                note(9);
                state = 10;
            } else if (c > 99)
                state = 8;
            break;
        default:
            return h;
        }
        h = (h ^ (h >> 5)) * 40503u + c;
        h = (h ^ (h >> 6)) * 42609u + c;
        h = (h ^ (h >> 7)) * 44715u + c;
        h = (h ^ (h >> 8)) * 46821u + c;
        h = (h ^ (h >> 9)) * 48927u + c;
        h = (h ^ (h >> 10)) * 51033u + c;
        note(h & 255);
    }
}

/* { dg-final { no-more text-bytes -Os -fno-thread-jumps } } */
/* { dg-final { no-more text-bytes -O2 } } */
