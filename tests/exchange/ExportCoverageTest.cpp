#include "tests/exchange/ExportStage.h"

#include <set>

namespace relievo::test {

/// Goes through the parameter table, so a new row fails here until every exporter maps it or declares it
/// dropped.
class ExportCoverageTest : public QObject {
    Q_OBJECT

    struct Change {
        QString key;
        DocumentState changed;
    };
    struct Baseline {
        DocumentState state;
        std::vector<Change> changes;
        Image picture;
    };

    ExportStage m_stage;
    std::vector<Baseline> m_baselines;

    /// One map's own tiling stands for all, and the plane has no vertex colours or UDIM tiles to export. Made
    /// maps have a test of their own.
    static bool isChecked(const Parameter& row) {
        return !row.inPreview() && row.group != Group::Make && row.key != "vertex_colors" &&
               row.key != "udim" && (!row.unset || row.slot == Slot::Occlusion);
    }

    [[nodiscard]] std::vector<Value> otherValues(const Parameter& row, const Value& value) const {
        std::vector<Value> values;
        switch (row.kind) {
        case Kind::Toggle:
            return {!std::get<bool>(value)};
        case Kind::Number:
            return {std::get<double>(value) == 0 ? 0.3 * row.range.sliderMax : 0.5 * std::get<double>(value)};
        case Kind::Pair:
            return {Pair{1.3, 0.7}};
        case Kind::Color:
            return {Color{0.3, 0.6, 0.2}};
        case Kind::Text:
            return {QString("Another")};
        case Kind::Names:
        case Kind::Files:
            return {QStringList{"Another"}};
        case Kind::File:
            return {m_stage.folder.path("other.png")};
        case Kind::Choice:
            for (const Choice& choice : row.choices)
                if (Value(choice.key) != value)
                    values.emplace_back(choice.key);
        }
        return values;
    }

    /// Each export goes over the last, so that GUIDs stay the same.
    QByteArrayList exported(const QString& key, const DocumentState& state, QStringList& droppedKeys) {
        const PreparedExport report = require(m_stage.exportTo(key, state, key));
        droppedKeys = report.droppedKeys;
        QByteArrayList files;
        for (const QString& file : report.paths())
            files << file.toUtf8() << contentsOf(file);
        return files;
    }

private Q_SLOTS:
    void initTestCase() {
        m_stage.folder.write("other.png", hillNormals(16));
        QString rich = "mesh=plane quality=draft bloom=false light_yaw=10 light_pitch=10 camera_yaw=20 "
                       "metallic=0.6 emissive=0.3,0.3,0.3 height_depth=0.05 detail_normal_scale=2 "
                       "uv_scale=1.5,1.5 normal_strength=2 uv_offset=0.1,0.1 clearcoat=0.8 sheen=0.5,0.5,0.5 "
                       "transmission=0.4 thickness=0.2 anisotropy=0.6 iridescence=0.8 ";
        for (const Slot slot : allSlots)
            rich += QString("%1_map=%1.png ").arg(slotInfo(slot).stem);
        for (const char* settings : {"shading=pbr opacity_mode=cutout",
                                     "shading=phong normal_map=bump.png height_map= uv_scale=-1.5,1.5"}) {
            Baseline& baseline = m_baselines.emplace_back(Baseline{m_stage.state(rich + settings)});
            baseline.picture = m_stage.draw(baseline.state, 32);
            for (const Parameter& row : parameters()) {
                if (!isChecked(row) ||
                    (m_baselines.size() > 1 && (row.group == Group::Layers || (row.slot && row.isSparse))))
                    continue;
                for (const Value& value : otherValues(row, row.get(baseline.state.currentValues()))) {
                    DocumentState changed = baseline.state;
                    changed.set(row, value);
                    baseline.changes.push_back({row.key, changed});
                }
            }
        }
    }

    void everyParameterIsMappedOrDeclaredDropped_data() { addTargetRows(); }

    void everyParameterIsMappedOrDeclaredDropped() {
        QFETCH(QString, key);
        QStringList unhandled;
        std::set<QString> handled;
        for (const Baseline& baseline : m_baselines) {
            QStringList droppedBefore;
            QStringList dropped;
            const QByteArrayList before = exported(key, baseline.state, droppedBefore);
            QCOMPARE(exported(key, baseline.state, dropped), before); // or any change would seem mapped
            for (const Change& change : baseline.changes) {
                if (droppedBefore.contains(change.key) || exported(key, change.changed, dropped) != before ||
                    dropped.contains(change.key))
                    handled.insert(change.key);
                else if (meanDifference(baseline.picture, m_stage.draw(change.changed, 32)) > 0.05)
                    unhandled << change.key;
            }
        }
        for (const Parameter& row : parameters())
            if (isChecked(row) && !handled.contains(row.key))
                unhandled << row.key;
        QVERIFY2(unhandled.isEmpty(), qPrintable(unhandled.join(", ")));
    }
};

RELIEVO_TEST(ExportCoverageTest);

} // namespace relievo::test

#include "ExportCoverageTest.moc"
