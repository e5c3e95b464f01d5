# Runs during the install. The commands in relievo-cli's page come from its --help, so they cannot go stale.

execute_process(COMMAND ${cli} --help OUTPUT_VARIABLE commands COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "^[^\n]*\n(.*)\nrelievo-cli --help.*" "\\1" commands "${commands}")
string(REPLACE "\\" "\\e" commands "${commands}")
string(REPLACE "-" "\\-" commands "${commands}")
string(REGEX REPLACE "\n+relievo.-cli ([^\n]+)\n  " "\n.SS \\1\n" commands "${commands}")
string(REGEX REPLACE "\n    (( ?[^ \n])+)  +" "\n.TP\n.B \\1\n\\\\&" commands "${commands}")
string(STRIP "${commands}" commands)

function(install_compressed name folder)
  configure_file(${templates}/${name}.in ${staging}/${name} @ONLY)
  execute_process(COMMAND gzip -9 --no-name --force ${staging}/${name} COMMAND_ERROR_IS_FATAL ANY)
  file(INSTALL ${staging}/${name}.gz DESTINATION "${CMAKE_INSTALL_PREFIX}/${folder}" TYPE FILE)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} PARENT_SCOPE)
endfunction()

install_compressed(relievo.1 share/man/man1)
install_compressed(relievo-cli.1 share/man/man1)
install_compressed(changelog share/doc/relievo)
