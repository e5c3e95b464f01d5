#include "tests/viewport/render/Scenes.h"
#include "viewport/offscreen/OffscreenContext.h"

int main(int argc, char** argv) {
    using namespace relievo;
    const auto application = makeWindowlessApplication(argc, argv);
    const auto context = test::require(OffscreenContext::create());
    const auto renderer = test::require(Renderer::create());
    test::setRenderer(renderer.get());
    return test::runTestClasses();
}
