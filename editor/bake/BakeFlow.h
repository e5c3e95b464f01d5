#pragma once

#include "editor/bake/BakePreview.h"
#include "editor/jobs/BackgroundJob.h"
#include "editor/jobs/FileWatcher.h"

namespace relievo {

class Dialogs;
class Document;
class LiveAssets;
class Messages;

/// Keeps the document's baked maps up with its recipe and its meshes: coarsely at once, then in full and to
/// files. Until the document is saved, those lie in the scratch folder.
class BakeFlow : public QObject {
    Q_OBJECT

public:
    enum class Stage { Idle, Reading, Baking, Done, Stopped, Failed };

    BakeFlow(Document& document, LiveAssets& live, const Dialogs& dialogs, const Messages& messages);

    void bake();
    /// The maps also go back into slots that the artist has filled otherwise.
    void bakeAndShow();
    void cancel();
    /// Reads the meshes of a preset that was opened, for its pairs, shell and sculpt. It writes nothing.
    void inspect();

    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning() || m_delay.isActive(); }
    [[nodiscard]] const BackgroundJob& job() const { return m_job; }
    /// Its baker is null until the meshes have been read.
    [[nodiscard]] const PreparedBake& prepared() const { return m_step.bake; }
    [[nodiscard]] const std::optional<BakeReport>& report() const { return m_step.report; }
    [[nodiscard]] const BakePreview& preview() const { return m_step.preview; }
    [[nodiscard]] const SharedMesh& shell() const { return m_step.shell; }
    [[nodiscard]] const BakedFiles& files() const { return m_step.files; }
    /// Whether a slot that holds `path` shows the map, or is about to.
    [[nodiscard]] bool shows(BakeMap map, const QString& path) const;

Q_SIGNALS:
    void changed();
    /// The artist has given the mesh a recipe.
    void begun();
    /// The document was saved before its first maps were there.
    void needsSave();

private:
    /// What the latest job left.
    struct Step {
        PreparedBake bake;
        SharedMesh shell;
        BakedFiles files;
        /// Those of them that would replace a file which no bake made.
        QStringList foreignFiles;
        BakePreview preview;
        std::optional<BakeReport> report;
    };
    /// The part of the document that a bake depends on.
    struct Wanted {
        QString mesh;
        BakeRecipe recipe;
        bool operator==(const Wanted&) const = default;
    };

    void followDocument();
    /// Empty while the maps have no place but the scratch folder.
    [[nodiscard]] QString savedOutput() const;
    void followFiles();
    void offerToBake();
    void read(bool bakes);
    void bakeCoarsely(std::size_t level);
    void bakeInFull();
    void finish();
    void fail(const Error& error);
    void setStage(Stage stage);

    Document& m_document;
    LiveAssets& m_live;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    Wanted m_wanted;
    /// The recipe whose maps were last put in the slots.
    BakeRecipe m_shown;
    QString m_output;
    /// Where the history stood after the edit that this bake follows.
    int m_editIndex = 0;
    Step m_step;
    Stage m_stage = Stage::Idle;
    QTimer m_delay;
    FileWatcher m_watcher;
    BackgroundJob m_job;
};

} // namespace relievo
