// RE2's workload: filter the lines of an access log, extract their fields, and redact them.

#include "driver.h"
#include <re2/re2.h>
#include <string>

static void workload(char *input, size_t size) {
    const RE2 line_pattern("(.*)\n");
    const RE2 request(R"re(^(\S+) - (\S+) \[[\d-]+\] "(?:GET|POST) (\S+) HTTP/1\.[01]" (\d+) )re");
    const RE2 mobile_agent("(?i)iphone|ipad|android");
    const RE2 asset(R"((\w+)(?:-[0-9a-f]{8})?\.(js|css|png)$)");
    const RE2 email(R"(\b[\w.]+@(\w+(?:\.\w+)+))");
    re2::StringPiece text(input, size), line, host, user, path, stem, extension;
    while (RE2::Consume(&text, line_pattern, &line)) {
        int status;
        require(RE2::PartialMatch(line, request, &host, &user, &path, &status), "match a request");
        mix(status);
        mix_bytes(host.data(), host.size());
        mix(RE2::PartialMatch(line, mobile_agent));
        if (RE2::PartialMatch(path, asset, &stem, &extension))
            mix_bytes(stem.data(), stem.size());
        std::string redacted(line);
        mix(RE2::GlobalReplace(&redacted, email, R"(user@\1)"));
        mix_bytes(redacted.data(), redacted.size());
    }
    require(text.empty(), "read every line");
}
