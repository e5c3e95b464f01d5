#pragma once

#include <QStringList>

class QSettings;
class QWidget;

namespace relievo {

/// The window's modal questions. File dialogs start where the last one ended, and give nothing if cancelled.
class Dialogs {
public:
    Dialogs(QWidget& window, QSettings& settings) : m_window(window), m_settings(settings) {}

    [[nodiscard]] QWidget& window() const { return m_window; }
    [[nodiscard]] QSettings& settings() const { return m_settings; }
    [[nodiscard]] QString startFolder() const;
    [[nodiscard]] QStringList askForFiles(const QString& title, const QStringList& extensions) const;
    [[nodiscard]] QString askWhereToSave(const QString& title, const QString& suggestion,
                                         const QStringList& extensions) const;
    /// The answer ends in `extension`.
    [[nodiscard]] QString askWhereToSaveAs(const QString& title, const QString& suggestion,
                                           const QString& extension) const;
    [[nodiscard]] QString askForFolder(const QString& title) const;
    /// A question that is answered with Yes or Cancel.
    [[nodiscard]] bool confirm(const QString& question) const;

private:
    QWidget& m_window;
    QSettings& m_settings;
};

} // namespace relievo
