// The baseline for the window's start: as large, and with nothing in it.
#include <iostream>

#include "sfml/versions.hpp"

int main() {
    sf::RenderWindow window;
    pegboard::frontend::open(window, {1000, 720}, "Empty");
    window.clear();
    window.display();
    std::cerr << "window open\n";
}
