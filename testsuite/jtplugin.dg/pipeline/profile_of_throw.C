// A call that only throws gives its landing pad no count.
// { dg-do compile }
// { dg-options "-O2 -fplugin-arg-jtplugin-dump=jtplugin" }
extern void note(int);
[[noreturn]] extern void throw_error();
struct ScopeGuard {
    ~ScopeGuard() { note(9); }
};

void work(int flag, int size) {
    ScopeGuard guard;
    if (flag)
        note(1);
    note(2);
    if (flag) {
        if (size < 0)
            throw_error();
        note(3);
    }
}

// { dg-final { scan-jtplugin "optimized: jtplugin: thread" } }
// { dg-final { scan-jtplugin-not "inconsistent after" } }
