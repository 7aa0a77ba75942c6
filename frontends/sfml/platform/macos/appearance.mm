#include "sfml/appearance.hpp"

#import <AppKit/AppKit.h>

namespace pegboard::frontend {

Appearance desktop_appearance() {
    @autoreleasepool {
        NSWorkspace* workspace = NSWorkspace.sharedWorkspace;
        const bool is_dark = [NSUserDefaults.standardUserDefaults stringForKey:@"AppleInterfaceStyle"] != nil;
        return {workspace.accessibilityDisplayShouldIncreaseContrast ? "contrast"
                : is_dark                                            ? ""
                                                                     : "light",
                workspace.accessibilityDisplayShouldReduceMotion == YES};
    }
}

}  // namespace pegboard::frontend
