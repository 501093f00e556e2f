/* The scope guard is armed exactly when its handle is non-null, on the normal and the exception
   path. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++20" } */
extern "C" void link_error(void);
extern "C" void note(int);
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
void work(int exclusive) {
    ScopeGuard g;
    if (exclusive) {
        g.handle = grab();
        g.armed = g.handle != nullptr;
    }
    note(1);
    note(2);
}

/* { dg-final { scan-assembler-not "link_error" } } */
