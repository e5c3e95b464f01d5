#include "tests/exchange/ExportStage.h"
#include "viewport/offscreen/OffscreenContext.h"
#include "viewport/render/Renderer.h"

int main(int argc, char** argv) {
    using namespace relievo;
    const auto application = makeWindowlessApplication(argc, argv);
    const auto context = test::require(OffscreenContext::create());
    const auto renderer = test::require(Renderer::create());
    test::ExportStage::renderer = renderer.get();
    return test::runTestClasses();
}
