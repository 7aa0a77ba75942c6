#include "sfml/canvas.hpp"

#include <algorithm>
#include <sstream>

#include "sfml/theme.hpp"

namespace pegboard::frontend {

void upload(sf::Vector2u size, const std::vector<std::uint8_t>& rgba, sf::Texture& texture) {
    if (resize(texture, size)) texture.update(rgba.data());
}

Canvas::Canvas(sf::RenderTarget& target, const FontFiles& fonts) : target_(target) {
    if (!load(regular_, fonts.regular) || !load(bold_, fonts.bold)) throw std::invalid_argument("font");
    upload({3, 3}, std::vector<std::uint8_t>(std::size_t{3} * 3 * 4, 255), white_);
}

void Canvas::band(const Polyline& path, bool closed, float near, float far, sf::Color near_colour,
                  sf::Color far_colour) {
    const std::size_t count = path.size();
    std::vector<sf::Vertex> strip;
    for (std::size_t step = 0; step < count + (closed ? 1 : 0); ++step) {
        const std::size_t i = step % count;
        const Vec in = i > 0 || closed ? unit(path[i] - path[(i + count - 1) % count]) : Vec();
        const Vec out = i + 1 < count || closed ? unit(path[(i + 1) % count] - path[i]) : in;
        const Vec along = unit(in + out);
        const Vec mitre = Vec(along.y, -along.x) / std::max(along.x * out.x + along.y * out.y, 0.5F);
        strip.insert(strip.end(), {{path[i] + mitre * near, near_colour}, {path[i] + mitre * far, far_colour}});
    }
    target_.draw(strip.data(), strip.size(), sf::PrimitiveType::TriangleStrip, &white_);
}

void Canvas::fill(const Polyline& outline, sf::Color colour) {
    std::vector<sf::Vertex> fan;
    for (const Vec point : outline) fan.insert(fan.end(), {point, colour});
    target_.draw(fan.data(), fan.size(), sf::PrimitiveType::TriangleFan, &white_);
    band(outline, true, 0, 1, faded(colour, 0.6F), faded(colour, 0));
}

void Canvas::stroke(const Polyline& path, float width, sf::Color colour, bool closed) {
    const float core = std::max(width - 1, 0.0F) / 2;
    band(path, closed, -core, core, colour, colour);
    band(path, closed, core, core + 1, colour, faded(colour, 0));
    band(path, closed, -core, -core - 1, colour, faded(colour, 0));
    if (closed || width < 1.5F || colour.a < 255) return;
    for (const Vec end : {path.front(), path.back()}) fill(circle(end, core + 0.2F), colour);
}

void Canvas::picture(sf::Texture& texture, Vec middle, float scale, sf::Color tint) {
    texture.setSmooth(scale != 1);  // without a GPU, smoothing is the larger part of the work
    sf::Sprite sprite(texture);
    sprite.setOrigin(Vec(texture.getSize() / 2U));
    sprite.setPosition(middle);
    sprite.setScale({scale, scale});
    sprite.setColor(tint);
    target_.draw(sprite);
}

sf::Text Canvas::text_of(sf::String text, Type type) const {
    std::replace(text.begin(), text.end(), U'\u00A0', U' ');  // SFML draws a speck for a no-break space
    return make_text(type.bold ? bold_ : regular_, text, static_cast<unsigned>(std::lround(type.size)));
}

float Canvas::width_of(const sf::String& text, Type type) const { return advance_of(text_of(text, type)); }
float Canvas::width_of(const std::string& text, Type type) const { return width_of(unicode(text), type); }

std::vector<sf::String> Canvas::wrapped(const std::string& text, float width, Type type) const {
    std::vector<sf::String> lines;
    std::istringstream words(text);
    float used = 0;
    for (std::string word; words >> word;) {
        const float needed = width_of(' ' + word, type);
        const bool fits = !lines.empty() && used + needed <= width;
        used = fits ? used + needed : needed;
        if (fits) lines.back() += unicode(' ' + word);
        else lines.push_back(unicode(word));
        while (used > width && lines.back().getSize() > 1 && width_of(lines.back(), type) > width) {  // a long path
            const sf::String whole = lines.back();
            const auto kept = std::max<std::size_t>(
                1, static_cast<std::size_t>(static_cast<float>(whole.getSize()) * width / used * 0.95F));
            lines.back() = whole.substring(0, kept);
            used = width_of(lines.emplace_back(whole.substring(kept)), type);
        }
    }
    return lines;
}

void Canvas::label(const std::string& text, const Box& box, Type type, Align align) {
    label(unicode(text), box, type, align);
}

void Canvas::label(sf::String text, const Box& box, Type type, Align align) {
    for (const float smallest = type.size * 0.8F; type.size - 1 >= smallest && width_of(text, type) > box.width;)
        --type.size;
    while (text.getSize() > 1 && width_of(text, type) > box.width)
        text = text.substring(0, text.getSize() - 2) + unicode("…");
    sf::Text drawn = text_of(text, type);
    const float spare = box.width - width_of(text, type);
    const float x = box.left + (align == Align::left ? 0 : align == Align::centre ? spare / 2 : spare);
    // SFML puts the baseline one size down, and capitals are about 0.72 of a size high.
    drawn.setPosition(rounded({x, centre(box).y - std::round(type.size) * 0.64F}));
    drawn.setFillColor(type.colour);
    target_.draw(drawn);
}

}  // namespace pegboard::frontend
