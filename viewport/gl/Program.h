#pragma once

#include "viewport/gl/Handle.h"

#include <QByteArrayList>

#include <glm/mat2x2.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <map>

namespace relievo::gl {

/// The setters need the program in use, and ignore names that this variant of it lacks.
class Program {
public:
    /// Each stage is the named files of resources/shaders, joined, after `defines`. Throws `Failure`.
    Program(const QByteArrayList& vertexFiles, const QByteArrayList& fragmentFiles,
            const QByteArray& defines);

    void use();
    void set(const char* name, float value);
    void set(const char* name, const glm::vec2& value);
    void set(const char* name, const glm::vec3& value);
    void set(const char* name, const glm::vec4& value);
    void set(const char* name, const glm::mat2& value);
    void set(const char* name, const glm::mat3& value);
    void set(const char* name, const glm::mat4& value);
    /// Binds to the next free unit since `use`. Sampler 0 means the texture's own settings.
    void setTexture(const char* name, GLuint texture, GLuint sampler = 0, GLenum kind = GL_TEXTURE_2D);

private:
    GLint location(const char* name);

    Handle<ProgramKind> m_program;
    std::map<std::string, GLint, std::less<>> m_locations;
    int m_usedUnits = 0;
};

/// The variants of one shader, each compiled when first needed, so that none pays for features it lacks.
class ProgramVariants {
public:
    ProgramVariants(QByteArrayList vertexFiles, QByteArrayList fragmentFiles)
        : m_vertexFiles(std::move(vertexFiles)), m_fragmentFiles(std::move(fragmentFiles)) {}

    /// Each define is "NAME" or "NAME value".
    Program& use(const QByteArrayList& defines = {});

private:
    QByteArrayList m_vertexFiles;
    QByteArrayList m_fragmentFiles;
    std::map<QByteArray, Program> m_programs;
};

} // namespace relievo::gl
