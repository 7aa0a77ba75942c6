#pragma once

#include "content/catalog.hpp"
#include "content/draft.hpp"
#include "storage/kept.hpp"

namespace pegboard {

[[nodiscard]] Draft read_draft(const Yaml& root);
[[nodiscard]] std::string write_draft(const Draft& draft);

/// Every position and drawing that the player has worked on in the editor.
class Drafts : public Kept<Draft, read_draft, write_draft> {
public:
    explicit Drafts(Writer& writer) : Kept(writer, "drafts"), writer_(writer) {}

    /// Migrates drafts.yaml, which held one of each kind. Its position names its board only by a checksum.
    void migrate_old_file(const Catalog& boards);
    /// Adds those that are news, behind all that are here.
    void add_all(const std::vector<Draft>& drafts);

private:
    Writer& writer_;
};

}  // namespace pegboard
