/* Reassoc merges the tests of OTHER and MODE, so the pointer difference loses its guard. */
/* { dg-do run } */
typedef __UINTPTR_TYPE__ uintptr_t;
volatile int counter;

__attribute__((noipa)) int test_above(char *item, char *limit, int mode, int other, uintptr_t a,
                                      uintptr_t b, uintptr_t c) {
    counter = mode;
    if (other != 0 || item - limit < -8 || (int)a / 3 == (int)b || mode != 0)
        counter++;
    else {
        counter = 7;
        return 1;
    }
    /* Equal to item, which GCC finds only in reassoc1, after jtplugin2. */
    uintptr_t address = (uintptr_t)item + a;
    address += b;
    address += c;
    address -= a;
    address -= b;
    address -= c;
    if (address > (uintptr_t)limit) {
        counter = 3;
        return 1;
    }
    return 0;
}

char storage[4];
int main(void) { return !test_above((char *)-1, storage, 0, 1, 1, 2, 3); }
