#pragma once

#include "gui/draw/inspect_controller.h"
#include "gui/draw/rendition.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace framelane {

class ImageView;
class LookBar;

/// Shows the selected call's attachments and textures, what it did to its target, and pictures of all draws to that
/// target. With no selection it shows the window at the end of the frame. Used only on the window's thread.
class DrawPanel : public QWidget {
    Q_OBJECT

public:
    DrawPanel(Workspace& workspace, InspectController& controller);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    Showing showing() const;
    void chooseImage(const std::string& use);
    void chooseShowing();

    /// Tells the controller what the controls ask for.
    void ask();
    /// The draws that a picture of the whole target, or a pixel's history, is of.
    TargetDraws targetDraws(bool onlyOfPass) const;
    std::vector<OverdrawJob::Cost> costsOf(const TargetDraws& draws) const;

    void refresh();
    void listImages(const Inspection& inspection);
    void render();
    void present(const std::shared_ptr<const Rendition>& rendition);
    QString summary() const;
    void showValue();
    void save();

    Workspace& m_workspace;
    Document& m_document;
    InspectController& m_controller;
    QComboBox* m_showing;
    QCheckBox* m_onlyPass;
    QSpinBox *m_level, *m_layer;
    QListWidget* m_images;
    ImageView* m_view;
    LookBar* m_lookBar;
    QLabel *m_summary, *m_value;

    std::string m_use; ///< The image that the user chose; see InspectJob::image
    std::optional<std::uint32_t> m_chosenLevel, m_chosenLayer;
    std::optional<ImageLook> m_look; ///< The range and channels that the user set; kept while the images are alike
    std::shared_ptr<const Inspected> m_listed, m_source;
    std::shared_ptr<const Rendition> m_shown = std::make_shared<Rendition>();
    bool m_isRenditionStale = false;
    BackgroundJob m_rendering;
};

} // namespace framelane
