#pragma once

#include "bus/bus.hpp"
#include "messages/internal.hpp"
#include "messages/view.hpp"

namespace pegboard {

using GameBus = Bus<Request,                                                                    // from front ends
                    State, Recap, Rejected, Hinted, Outlook, Notice, Made, Look, Menus, Panel,  // to them
                    Question, Answer, WentBack, Advice, DealWanted, Dealt, GameWanted, GameFound, Played,
                    PreferenceWanted, Preferences, Bookmarks, Browsed, Browsing, BoardsChanged, RecordsChanged,
                    Delivery, EditWanted, Edited, Quitting>;
using Message = GameBus::Message;

}  // namespace pegboard
