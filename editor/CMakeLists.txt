# Opening, loading and saving, shared by both programs. No widgets.
file(GLOB document_sources CONFIGURE_DEPENDS document/*)
add_library(relievo_document STATIC ${document_sources})
target_link_libraries(relievo_document PUBLIC relievo_viewport)
target_compile_definitions(relievo_document PUBLIC RELIEVO_VERSION="${PROJECT_VERSION}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*)
add_executable(relievo-cli ${cli_sources})
target_link_libraries(relievo-cli PRIVATE relievo_document)
add_dependencies(relievo-cli relievo_images relievo_bundled)
