// Only compiled, never run: instantiates much of libstdc++.
#include <algorithm>
#include <deque>
#include <functional>
#include <iomanip>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

using Value = std::variant<long, double, std::string, std::vector<std::string>>;
using Settings = std::map<std::string, Value>;

static Value value_of(const std::string &text) {
    static const std::regex whole("-?[0-9]+"), real("-?[0-9]*\\.[0-9]+"), comma(" *, *");
    if (std::regex_match(text, whole))
        return std::stol(text);
    if (std::regex_match(text, real))
        return std::stod(text);
    if (text.find(',') == std::string::npos)
        return text;
    return std::vector<std::string>(std::sregex_token_iterator(text.begin(), text.end(), comma, -1),
                                    {});
}

Settings parse(std::istream &in) {
    const std::regex entry("(\\w+) *= *(.*)");
    Settings settings;
    std::smatch parts;
    for (std::string line; std::getline(in, line);)
        if (std::regex_search(line, parts, entry))
            settings.insert_or_assign(parts[1], value_of(parts[2]));
    return settings;
}

std::string print(const Settings &settings) {
    std::ostringstream out;
    for (const auto &[key, value] : settings) {
        out << std::setw(20) << key << " = ";
        std::visit(
            [&out](const auto &held) {
                if constexpr (std::is_same_v<decltype(held), const std::vector<std::string> &>)
                    std::copy(held.begin(), held.end(),
                              std::ostream_iterator<std::string>(out, ","));
                else
                    out << held;
            },
            value);
        out << '\n';
    }
    return out.str();
}

template <typename Item>
std::optional<Item> commonest(std::deque<Item> items, std::function<bool(const Item &)> unwanted) {
    items.erase(std::remove_if(items.begin(), items.end(), unwanted), items.end());
    std::unordered_map<Item, int> counts;
    for (const Item &item : items)
        ++counts[item];
    std::vector<std::pair<Item, int>> ranked(counts.begin(), counts.end());
    std::sort(ranked.begin(), ranked.end());
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto &a, const auto &b) { return a.second > b.second; });
    return ranked.empty() ? std::nullopt : std::optional<Item>(ranked.front().first);
}

template std::optional<long> commonest(std::deque<long>, std::function<bool(const long &)>);
template std::optional<std::string> commonest(std::deque<std::string>,
                                              std::function<bool(const std::string &)>);

std::shared_ptr<std::set<Value>> distinct(const Settings &settings) {
    auto values = std::make_shared<std::set<Value>>();
    for (const auto &entry : settings)
        values->insert(entry.second);
    return values;
}
