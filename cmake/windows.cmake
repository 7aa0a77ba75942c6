# What every build for Windows needs.
enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX UTF8PROC_STATIC YAML_CPP_STATIC_DEFINE)
add_compile_options(-Wa,-mbig-obj
  -Wa,-muse-unaligned-vector-move # GCC cannot align the stack for AVX2 here
  -fno-ipa-ra) # or it trusts its own copy of a template to spare a register, and the linker may keep another copy
add_link_options(LINKER:--stack,0x800000) # as much as Linux gives each thread
link_libraries(ws2_32 mswsock)

# A program's icon, and the manifest that makes its text UTF-8 and its window sharp.
execute_process(COMMAND rsvg-convert -w 256 -h 256 ${PROJECT_SOURCE_DIR}/frontends/page/icon.svg -o ${PROJECT_BINARY_DIR}/icon.png
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND icotool -c -r ${PROJECT_BINARY_DIR}/icon.png -o ${PROJECT_BINARY_DIR}/icon.ico COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT resources.rc CONTENT
  "1 ICON \"${PROJECT_BINARY_DIR}/icon.ico\"\n1 24 \"${PROJECT_SOURCE_DIR}/tools/packaging/windows/manifest.xml\"\n")
set(resources ${PROJECT_BINARY_DIR}/resources.rc)
