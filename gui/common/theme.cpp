#include "gui/common/theme.h"

#include <QApplication>
#include <QStyle>

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

constexpr QRgb distinct[] = {0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0x0072b2,
                             0xd55e00, 0xddcc77, 0x882255, 0x99ddff, 0x999933};

QPalette paletteOf(bool dark)
{
    const QColor window(dark ? 0x262b33 : 0xf1f3f5);
    const QColor text(dark ? 0xe3e7ec : 0x1c2128);
    QPalette palette(QColor(dark ? 0x353c47 : 0xf8f9fa), window);
    palette.setColor(QPalette::Base, QColor(dark ? 0x1b1f25 : 0xffffff));
    palette.setColor(QPalette::AlternateBase, QColor(dark ? 0x21262d : 0xf6f8fa));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::Highlight, QColor(0x2272c3));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6cb6ff : 0x0b5cad));
    palette.setColor(QPalette::PlaceholderText, mixed(text, window, 0.45));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.55));
    }
    return palette;
}

} // namespace

void applyTheme(ThemeChoice choice)
{
    // Native styles ignore a palette; an empty one gives the system's back.
    if (choice != ThemeChoice::System)
        QApplication::setStyle("Fusion");
    QApplication::setPalette(choice == ThemeChoice::System ? QPalette() : paletteOf(choice == ThemeChoice::Dark));
}

Theme::Theme(const QPalette& palette)
    : dark(palette.color(QPalette::Base).lightness() < 128),
      background(palette.color(QPalette::Active, QPalette::Base)),
      text(palette.color(QPalette::Active, QPalette::Text)),
      accent(dark ? 0x6cb6ff : 0x0b5cad),
      warning(dark ? 0xff8a4c : 0xc2410c),
      neutral(dark ? 0x707a88 : 0xa9b1bc),
      cpu(dark ? 0x56b4e9 : 0x0072b2),
      gpu(0xe69f00)
{
    panel = mixed(background, text, 0.05);
    grid = mixed(background, text, 0.13);
    faintText = mixed(background, text, 0.66);
}

QColor Theme::ofProgram(ProgramId program) const
{
    return program == 0 ? neutral : QColor(distinct[(program - 1) % std::size(distinct)]);
}

QColor Theme::ofKind(CallKind kind) const
{
    constexpr ProgramId colours[callKindCount] = {1, 2, 8, 6, 4, 3, 7, 0};
    return ofProgram(colours[static_cast<std::size_t>(kind)]);
}

QColor Theme::ofCost(Nanoseconds duration)
{
    constexpr QRgb stops[] = {0x4b6a9b, 0x21918c, 0x7ad151, 0xfde725, 0xf8961e};
    const double place =
        std::clamp(std::log10(static_cast<double>(std::max<Nanoseconds>(duration, 1))) - 3, 0.0, 3.999);
    const auto stop = static_cast<std::size_t>(place);
    return mixed(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

QColor Theme::ofSpan(std::uint32_t label) const
{
    return mixed(background, mixed(neutral, distinct[label % std::size(distinct)], 0.5), dark ? 0.45 : 0.4);
}

QColor Theme::textOn(const QColor& fill)
{
    return qGray(fill.rgb()) > 125 ? QColor(0x10141a) : QColor(Qt::white);
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto part = [&](int a, int b) { return static_cast<int>(std::lround(a + share * (b - a))); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

} // namespace framelane
