/* The scope guard is armed only with a non-null handle; two unrelated conditionals lie before its
   destructor. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++20" } */
extern "C" void link_error(void);
extern "C" void note(int);
extern "C" int fetch(void);
extern "C" void *grab(void);
extern "C" void drop(void *);

struct ScopeGuard {
    void *handle = nullptr;
    bool armed = false;
    ~ScopeGuard() {
        if (armed) {
            if (!handle)
                link_error();
            drop(handle);
        }
    }
};
void work(int exclusive, int level) {
    ScopeGuard g;
    if (exclusive) {
        g.handle = grab();
        if (!g.handle)
            return;
        g.armed = true;
    }
    if (fetch() > level)
        note(1);
    else
        note(fetch());
    if (level > 3)
        note(2);
    note(3);
}

/* { dg-final { scan-assembler-not "link_error" } } */
