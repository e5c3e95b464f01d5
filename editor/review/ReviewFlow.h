#pragma once

#include "editor/jobs/BackgroundJob.h"
#include "materials/project/BatchFix.h"

namespace relievo {

class Dialogs;
class Document;
class LiveAssets;
class Messages;
class ProjectReview;
class SaveFlow;

/// What a review does to the document and the disk: showing a map with its set, fixing, and restoring.
class ReviewFlow : public QObject {
    Q_OBJECT

public:
    ReviewFlow(ProjectReview& review, Document& document, LiveAssets& live, SaveFlow& saving,
               BackgroundJob& writing, const Dialogs& dialogs, const Messages& messages);

    /// As the project's engine will read it, faults and all. It takes the document's place, as opening does.
    void show(const MapTarget& target);
    /// What is on screen, as the plan would leave it. None unless that map is on screen.
    [[nodiscard]] std::optional<Material> fixedMaterial(const MapTarget& target, const FixPlan& plan) const;

    void fix(std::vector<MapTarget> targets, bool isInPlace);
    /// Undoes the latest fix in place that has not been undone.
    void restore();

    [[nodiscard]] bool isLoading() const { return m_loading.isRunning(); }
    [[nodiscard]] bool isWriting() const { return m_writing.isRunning(); }

Q_SIGNALS:
    void shown();
    void writingChanged();

private:
    void report(const QString& text, const Warnings& failures, const Warnings& warnings);

    ProjectReview& m_review;
    Document& m_document;
    LiveAssets& m_live;
    SaveFlow& m_saving;
    BackgroundJob& m_writing;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    BackgroundJob m_loading;
};

} // namespace relievo
