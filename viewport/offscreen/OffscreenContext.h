#pragma once

#include "materials/core/Result.h"

#include <memory>

class QCoreApplication;

namespace relievo {

/// An OpenGL 3.3 core context without a window, current on the thread that made it for as long as it lives.
class OffscreenContext {
public:
    static Result<std::unique_ptr<OffscreenContext>> create();
    virtual ~OffscreenContext() = default;
};

/// The lightest application object under which `OffscreenContext` works on this system.
std::unique_ptr<QCoreApplication> makeWindowlessApplication(int& argc, char** argv);

} // namespace relievo
