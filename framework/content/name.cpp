#include "content/name.hpp"

namespace pegboard {

std::string Name::in(const Language& language) const {
    if (context != nullptr)
        if (std::string text = language.translated(context, plain().c_str()); !text.empty()) return text;
    std::vector<std::string> codes;
    for (const auto& [code, text] : by_language) codes.push_back(code);
    return by_language.at(nearest_code(language.code(), codes));
}

Name Name::copy_with(const Language& language) const {
    Name copy{by_language};
    if (context != nullptr && in(language) != plain()) copy.by_language[language.code()] = in(language);
    return copy;
}

}  // namespace pegboard
