#include "materials/exchange/unity/Yaml.h"

#include "materials/core/Limits.h"
#include "materials/exchange/common/ImportedMaterial.h"

#include <QTextStream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace relievo {
namespace {

QString tooManyValues() {
    return tr("more than the limit of %1 values").arg(limits::yamlValues);
}

/// Throwing is the only way to stop yaml-cpp's parser.
class TreeBuilder : public YAML::EventHandler {
public:
    Yaml takeRoot() { return std::move(m_open.front().value); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        count(mark);
        add({});
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        throw YAML::ParserException(mark, tr("an alias, which Unity never writes").toStdString());
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& text) override {
        count(mark);
        add({.text = QString::fromStdString(text)});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {
        open(mark, false);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {
        open(mark, true);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Collection {
        bool isMapping = false;
        Yaml value;
        std::optional<QString> waitingKey;
    };

    void count(const YAML::Mark& mark) {
        if (++m_count > limits::yamlValues)
            throw YAML::ParserException(mark, tooManyValues().toStdString());
    }

    void open(const YAML::Mark& mark, bool isMapping) {
        count(mark);
        if (m_open.size() > limits::yamlNesting)
            throw YAML::ParserException(
                mark, tr("nested deeper than the limit of %1 levels").arg(limits::yamlNesting).toStdString());
        m_open.push_back({isMapping});
    }

    void close() {
        Yaml value = std::move(m_open.back().value);
        m_open.pop_back();
        add(std::move(value));
    }

    void add(Yaml value) {
        Collection& parent = m_open.back();
        if (parent.isMapping && !parent.waitingKey) {
            parent.waitingKey = value.text;
            return;
        }
        value.key = std::exchange(parent.waitingKey, std::nullopt).value_or(QString());
        parent.value.children.push_back(std::move(value));
    }

    std::vector<Collection> m_open{1};
    int m_count = 0;
};

} // namespace

const Yaml& Yaml::operator[](const char* wanted) const {
    static const Yaml none;
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Yaml& child) { return child.key == QLatin1String(wanted); });
    return found == children.end() ? none : *found;
}

double Yaml::number(double fallback) const {
    return readNumber(text).value_or(fallback);
}

Result<Yaml> readYaml(const QByteArray& bytes, const QString& path) {
    const QString advice = tr("Save it again in Unity.");
    const QString text = QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
    // yaml-cpp reads all of a bracketed value, at a kilobyte for each bracket, before it reports any of it.
    if (std::count_if(text.begin(), text.end(), [](QChar sign) {
            return sign == '[' || sign == '{' || sign == ',';
        }) > limits::yamlValues)
        return Error{tr("The YAML holds %1. %2").arg(tooManyValues(), advice), path};
    try {
        std::istringstream stream(text.toStdString());
        YAML::Parser parser(stream);
        TreeBuilder builder;
        while (parser.HandleNextDocument(builder)) {
        }
        return builder.takeRoot();
    } catch (const YAML::Exception& failure) {
        return Error{tr("Unity's YAML cannot be read at line %1 (%2). %3")
                         .arg(QString::number(failure.mark.line + 1),
                              QString::fromStdString(failure.msg).simplified().left(200), advice),
                     path};
    }
}

} // namespace relievo
