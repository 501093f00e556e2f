/* In the first iteration the inner loop does not run, and only it reads the previous element. */
/* { dg-do compile } */
/* { dg-options "-O1 -Wuninitialized -Wmaybe-uninitialized" } */
struct node {
    struct node *next;
};
extern void pair(struct node *, struct node *);

void pair_up(struct node *first) {
    struct node *previous;
    for (struct node *at = first; at; at = at->next) {
        for (struct node *earlier = first; earlier != at; earlier = earlier->next)
            pair(earlier, previous);
        previous = at;
    }
}
