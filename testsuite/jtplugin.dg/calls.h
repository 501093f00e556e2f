/* External functions, which are opaque to the compiler. */
void note(int);
int fetch(void);

#define FIVE_CALLS(n) (note(n), note(n + 1), note(n + 2), note(n + 3), note(n + 4))
#define TWENTY_CALLS(n) (FIVE_CALLS(n), FIVE_CALLS(n + 5), FIVE_CALLS(n + 10), FIVE_CALLS(n + 15))
