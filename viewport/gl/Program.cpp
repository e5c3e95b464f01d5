#include "viewport/gl/Program.h"

#include <QFile>

namespace relievo::gl {
namespace {

template <class GetLog>
std::string logOf(GLuint object, GetLog getLog) {
    char log[2048] = {};
    getLog(object, sizeof log, nullptr, log);
    return log;
}

void attachStage(GLuint program, GLenum stage, const QByteArrayList& files, const QByteArray& defines) {
    QByteArray source = "#version 330 core\n" + defines;
    for (const QByteArray& name : QByteArrayList{"common.glsl"} + files) {
        QFile file(":/shaders/" + name);
        if (!file.open(QIODevice::ReadOnly))
            throw Failure("no shader " + name.toStdString());
        source += "#line 1\n" + file.readAll();
    }
    const GLuint shader = glCreateShader(stage);
    const char* text = source.constData();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lives as long as the program
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        throw Failure(files.join(" + ").toStdString() + ": " + logOf(shader, glGetShaderInfoLog));
}

} // namespace

Program::Program(const QByteArrayList& vertexFiles, const QByteArrayList& fragmentFiles,
                 const QByteArray& defines) {
    attachStage(m_program, GL_VERTEX_SHADER, vertexFiles, defines);
    attachStage(m_program, GL_FRAGMENT_SHADER, fragmentFiles, defines);
    glLinkProgram(m_program);
    GLint linked = 0;
    glGetProgramiv(m_program, GL_LINK_STATUS, &linked);
    if (!linked)
        throw Failure(logOf(m_program, glGetProgramInfoLog));
}

void Program::use() {
    glUseProgram(m_program);
    m_usedUnits = 0;
}

GLint Program::location(const char* name) {
    auto known = m_locations.find(name);
    if (known == m_locations.end())
        known = m_locations.emplace(name, glGetUniformLocation(m_program, name)).first;
    return known->second;
}

void Program::set(const char* name, float value) {
    glUniform1f(location(name), value);
}

void Program::set(const char* name, const glm::vec2& value) {
    glUniform2fv(location(name), 1, &value.x);
}

void Program::set(const char* name, const glm::vec3& value) {
    glUniform3fv(location(name), 1, &value.x);
}

void Program::set(const char* name, const glm::vec4& value) {
    glUniform4fv(location(name), 1, &value.x);
}

void Program::set(const char* name, const glm::mat2& value) {
    glUniformMatrix2fv(location(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, const glm::mat3& value) {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, const glm::mat4& value) {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
}

void Program::setTexture(const char* name, GLuint texture, GLuint sampler, GLenum kind) {
    if (location(name) < 0)
        return;
    glActiveTexture(GL_TEXTURE0 + m_usedUnits);
    glBindTexture(kind, texture);
    glBindSampler(m_usedUnits, sampler);
    glUniform1i(location(name), m_usedUnits++);
    glActiveTexture(GL_TEXTURE0 + m_usedUnits); // or a texture that is made next would take this one's place
}

Program& ProgramVariants::use(const QByteArrayList& defines) {
    QByteArray lines;
    for (const QByteArray& define : defines)
        lines += "#define " + define + '\n';
    Program& program = m_programs.try_emplace(lines, m_vertexFiles, m_fragmentFiles, lines).first->second;
    program.use();
    return program;
}

} // namespace relievo::gl
