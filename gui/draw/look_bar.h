#pragma once

#include "core/base/image.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace framelane {

/// The controls for an ImageLook: a button for each channel, and the range. Used only on the window's thread.
class LookBar : public QWidget {
    Q_OBJECT

public:
    LookBar();

    /// `channels` are the image's.
    void showLook(const std::string& channels, const ImageLook& look);

Q_SIGNALS:
    void edited(const framelane::ImageLook& look);
    void fitWanted();

private:
    void readControls();

    std::array<QToolButton*, 4> m_channels = {};
    QLineEdit *m_black, *m_white;
    ImageLook m_look;
};

} // namespace framelane
