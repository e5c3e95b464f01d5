#pragma once

#include "materials/core/Text.h"

#include <optional>
#include <utility>
#include <variant>

namespace relievo {

/// A failure in words for the artist: the cause and a way out, and the file where there is one.
struct Error {
    QString cause;
    QString file;

    /// "file: cause", with the whole path.
    [[nodiscard]] QString message() const;
    /// The same with the file's name alone, for narrow places.
    [[nodiscard]] QString brief() const;
    bool operator==(const Error&) const = default;
};

/// What a `std::bad_alloc` is reported as.
Error outOfMemory(const QString& file = {});

/// Problems that did not stop the work.
using Warnings = QList<Error>;

template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_value(std::move(value)) {}
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return m_value.has_value(); }
    T& operator*() { return m_value.value(); }
    const T& operator*() const { return m_value.value(); }
    T* operator->() { return &m_value.value(); }
    const T* operator->() const { return &m_value.value(); }
    [[nodiscard]] const Error& error() const { return m_error; }

private:
    std::optional<T> m_value;
    Error m_error;
};

using Status = Result<std::monostate>;
inline constexpr std::monostate success;

} // namespace relievo
