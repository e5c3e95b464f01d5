# The programs find these folders from their own, so the installed tree can be moved.
install(TARGETS relievo relievo-cli RUNTIME DESTINATION bin)
install(TARGETS relievo_images LIBRARY DESTINATION lib/relievo)
install(DIRECTORY ${RELIEVO_SHARE_DIR} DESTINATION share)
