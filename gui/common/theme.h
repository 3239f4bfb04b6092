#pragma once

#include "core/base/types.h"
#include "core/run/call_kind.h"

#include <QPalette>

namespace framelane {

/// These numbers are stored in the user's settings, so they must not change.
enum class ThemeChoice { System = 0, Light = 1, Dark = 2 };

/// Sets the application's palette, from which every Theme follows.
void applyTheme(ThemeChoice choice);
ThemeChoice appliedTheme();

/// The colours that the timeline, the charts and the panels paint with, derived from a palette. Those that tell things
/// apart are safe for colour-blind users. Build it on the window's thread; any thread may read a copy.
struct Theme {
    explicit Theme(const QPalette& palette = {});

    bool dark;
    QColor background, panel, grid, text, faintText, accent, warning, neutral, cpu, gpu, application;

    /// The colour of the shader program with this rank, where 1 is the costliest and 0 stands for none. No two ranks
    /// have the same, and none has that of a wait, an upload, a readback or a compile.
    QColor ofProgram(std::uint32_t rank) const;

    QColor ofKind(CallKind kind) const;

    /// The colour of a duration, on a logarithmic scale from 1 µs to 10 ms.
    static QColor ofCost(Nanoseconds duration);

    /// The muted colour of a pass or a debug group, chosen by the index of its label.
    QColor ofSpan(std::uint32_t label) const;

    /// A colour for text that is readable on `fill`.
    static QColor textOn(const QColor& fill);
};

/// Blends two colours: a `share` of 0 gives `from`, and 1 gives `to`.
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace framelane
