<abi-corpus version="2.1" soname="libyomp_level.so.1">
<elf-function-symbols>
<elf-symbol name="yomp_level_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_level_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_level_load_memory" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_file_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_movingai_map_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_movingai_map_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_movingai_map_tiles" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_movingai_scenario_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_movingai_scenario_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_movingai_scenario_trips" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_output_commit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_output_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_output_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_output_draft" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_output_write_whole" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
</elf-function-symbols>
<abi-instr address-size="64" path="libyomp_level" language="LANG_C11">
<type-decl name="char" size-in-bits="8" id="a84c031d" />
<array-type-def dimensions="1" type-id="a84c031d" size-in-bits="4096" id="9b924fd5">
<subrange length="512" type-id="f0981eeb" id="c11630dd" />
</array-type-def>
<type-decl name="int" size-in-bits="32" id="95e97e5e" />
<class-decl name="yomp_allocator" size-in-bits="128" is-struct="yes" id="4b868c1e">
<data-member layout-offset-in-bits="0">
<var-decl name="resize" type-id="0d3caf00" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="yomp_error" size-in-bits="8256" is-struct="yes" id="e5eb0875">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="status" type-id="fc980310" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="cause" type-id="9b924fd5" />
</data-member>
<data-member layout-offset-in-bits="4160">
<var-decl name="remedy" type-id="9b924fd5" />
</data-member>
</class-decl>
<class-decl name="yomp_level_def" size-in-bits="832" is-struct="yes" id="9084dab9">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="view" type-id="46dc576f" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="level" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="profile" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="project" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="rules" type-id="0694cdef" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="rule_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="352">
<var-decl name="rule_stride" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="undetected" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="416">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="max_depth" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="max_items" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="max_bytes" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="files" type-id="471d81f4" />
</data-member>
</class-decl>
<class-decl name="yomp_level_files" size-in-bits="128" is-struct="yes" id="0b5a9325">
<data-member layout-offset-in-bits="0">
<var-decl name="read" type-id="d36c4368" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="yomp_level_rule" size-in-bits="128" is-struct="yes" id="65f55b34">
<data-member layout-offset-in-bits="0">
<var-decl name="kind" type-id="c17bd94e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="selector" type-id="80f4b756" />
</data-member>
</class-decl>
<typedef-decl name="__int32_t" type-id="95e97e5e" id="33f57a65" />
<typedef-decl name="__uint32_t" type-id="f0981eec" id="62f1140c" />
<typedef-decl name="__uint64_t" type-id="f0981eeb" id="8910171f" />
<typedef-decl name="int32_t" type-id="33f57a65" id="3ff5601b" />
<typedef-decl name="size_t" type-id="f0981eeb" id="b59d7dce" />
<typedef-decl name="uint32_t" type-id="62f1140c" id="8f92235e" />
<typedef-decl name="uint64_t" type-id="8910171f" id="9c313c2d" />
<typedef-decl name="yomp_allocator" type-id="4b868c1e" id="31a52b67" />
<typedef-decl name="yomp_class" type-id="3ff5601b" id="c17bd94e" />
<typedef-decl name="yomp_error" type-id="e5eb0875" id="385891f8" />
<typedef-decl name="yomp_level_def" type-id="9084dab9" id="74e1b370" />
<typedef-decl name="yomp_level_files" type-id="0b5a9325" id="471d81f4" />
<typedef-decl name="yomp_level_rule" type-id="65f55b34" id="3d610fcf" />
<typedef-decl name="yomp_scene" type-id="83690ebf" id="19f0fbce" />
<typedef-decl name="yomp_status" type-id="3ff5601b" id="fc980310" />
<typedef-decl name="yomp_view" type-id="3ff5601b" id="46dc576f" />
<type-decl name="unsigned int" size-in-bits="32" id="f0981eec" />
<type-decl name="unsigned long int" size-in-bits="64" id="f0981eeb" />
<qualified-type-def type-id="a84c031d" const="yes" id="9b45d938" />
<pointer-type-def type-id="9b45d938" size-in-bits="64" id="80f4b756" />
<qualified-type-def type-id="74e1b370" const="yes" id="ab4eede0" />
<pointer-type-def type-id="ab4eede0" size-in-bits="64" id="774054fe" />
<qualified-type-def type-id="3d610fcf" const="yes" id="7b702b9f" />
<pointer-type-def type-id="7b702b9f" size-in-bits="64" id="0694cdef" />
<pointer-type-def type-id="b59d7dce" size-in-bits="64" id="78c01427" />
<pointer-type-def type-id="3da2a8a6" size-in-bits="64" id="d36c4368" />
<pointer-type-def type-id="48b5725f" size-in-bits="64" id="eaa32e2f" />
<pointer-type-def type-id="b469976e" size-in-bits="64" id="0d3caf00" />
<pointer-type-def type-id="eaa32e2f" size-in-bits="64" id="63e171df" />
<pointer-type-def type-id="385891f8" size-in-bits="64" id="736b5775" />
<pointer-type-def type-id="74e1b370" size-in-bits="64" id="f4ac5cd1" />
<pointer-type-def type-id="19f0fbce" size-in-bits="64" id="7f94f5d7" />
<pointer-type-def type-id="7f94f5d7" size-in-bits="64" id="d47f3d47" />
<class-decl name="yomp_scene" is-struct="yes" is-declaration-only="yes" id="83690ebf" />
<type-decl name="void" id="48b5725f" />
<function-decl name="yomp_level_def_init" size-in-bits="64" elf-symbol-id="yomp_level_def_init">
<parameter type-id="f4ac5cd1" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_level_load" size-in-bits="64" elf-symbol-id="yomp_level_load">
<parameter type-id="80f4b756" name="path" />
<parameter type-id="774054fe" name="def" />
<parameter type-id="d47f3d47" name="scene" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_level_load_memory" size-in-bits="64" elf-symbol-id="yomp_level_load_memory">
<parameter type-id="80f4b756" name="path" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="size" />
<parameter type-id="774054fe" name="def" />
<parameter type-id="d47f3d47" name="scene" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-type size-in-bits="64" id="3da2a8a6">
<parameter type-id="eaa32e2f" />
<parameter type-id="80f4b756" />
<parameter type-id="63e171df" />
<parameter type-id="78c01427" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="b469976e">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<parameter type-id="b59d7dce" />
<return type-id="eaa32e2f" />
</function-type>
<typedef-decl name="yomp_mesh" type-id="63137128" id="74e84197" />
<pointer-type-def type-id="74e84197" size-in-bits="64" id="ff4bcbee" />
<pointer-type-def type-id="ff4bcbee" size-in-bits="64" id="a851c58c" />
<class-decl name="yomp_mesh" is-struct="yes" is-declaration-only="yes" id="63137128" />
<function-decl name="yomp_mesh_file_load" size-in-bits="64" elf-symbol-id="yomp_mesh_file_load">
<parameter type-id="80f4b756" name="path" />
<parameter type-id="774054fe" name="def" />
<parameter type-id="a851c58c" name="mesh" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<class-decl name="yomp_movingai_map" is-struct="yes" id="ff5593d8" is-declaration-only="yes">
      </class-decl>
<typedef-decl name="__uint8_t" type-id="002ac4a6" id="c51d6389" />
<typedef-decl name="uint8_t" type-id="c51d6389" id="b96825af" />
<typedef-decl name="yomp_movingai_map" type-id="ff5593d8" id="50e6d0af" />
<type-decl name="unsigned char" size-in-bits="8" id="002ac4a6" />
<qualified-type-def type-id="b96825af" const="yes" id="2b61797f" />
<pointer-type-def type-id="2b61797f" size-in-bits="64" id="9f7200cf" />
<qualified-type-def type-id="50e6d0af" const="yes" id="6228e51f" />
<pointer-type-def type-id="6228e51f" size-in-bits="64" id="bb60d26f" />
<pointer-type-def type-id="8f92235e" size-in-bits="64" id="90421557" />
<pointer-type-def type-id="50e6d0af" size-in-bits="64" id="a2d8b50e" />
<pointer-type-def type-id="a2d8b50e" size-in-bits="64" id="7f2527ac" />
<function-decl name="yomp_movingai_map_load" size-in-bits="64" elf-symbol-id="yomp_movingai_map_load">
<parameter type-id="80f4b756" name="path" />
<parameter type-id="774054fe" name="def" />
<parameter type-id="7f2527ac" name="map" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_movingai_map_destroy" size-in-bits="64" elf-symbol-id="yomp_movingai_map_destroy">
<parameter type-id="a2d8b50e" name="map" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_movingai_map_tiles" size-in-bits="64" elf-symbol-id="yomp_movingai_map_tiles">
<parameter type-id="bb60d26f" name="map" />
<parameter type-id="90421557" name="columns" />
<parameter type-id="90421557" name="rows" />
<return type-id="9f7200cf" />
</function-decl>
<class-decl name="yomp_output" is-struct="yes" id="eab4b078" is-declaration-only="yes">
      </class-decl>
<typedef-decl name="yomp_output" type-id="eab4b078" id="fe945fa7" />
<qualified-type-def type-id="fe945fa7" const="yes" id="4e47d2d7" />
<pointer-type-def type-id="4e47d2d7" size-in-bits="64" id="38112447" />
<pointer-type-def type-id="fe945fa7" size-in-bits="64" id="3740b84e" />
<pointer-type-def type-id="3740b84e" size-in-bits="64" id="5ee2456c" />
<function-decl name="yomp_output_create" size-in-bits="64" elf-symbol-id="yomp_output_create">
<parameter type-id="80f4b756" name="path" />
<parameter type-id="5ee2456c" name="output" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_output_draft" size-in-bits="64" elf-symbol-id="yomp_output_draft">
<parameter type-id="38112447" name="output" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_output_commit" size-in-bits="64" elf-symbol-id="yomp_output_commit">
<parameter type-id="3740b84e" name="output" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_output_destroy" size-in-bits="64" elf-symbol-id="yomp_output_destroy">
<parameter type-id="3740b84e" name="output" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_output_write_whole" size-in-bits="64" elf-symbol-id="yomp_output_write_whole">
<parameter type-id="80f4b756" name="path" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="size" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<type-decl name="double" size-in-bits="64" id="a0eb0f08" />
<class-decl name="yomp_movingai_scenario" is-struct="yes" id="5016fcd4" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_movingai_trip" size-in-bits="512" is-struct="yes" id="5f1d0665">
<data-member layout-offset-in-bits="0">
<var-decl name="from" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="to" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="map_size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="length" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="bucket" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="line" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_vec2" size-in-bits="128" is-struct="yes" id="fe4f23b1">
<data-member layout-offset-in-bits="0">
<var-decl name="x" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="y" type-id="a0eb0f08" />
</data-member>
</class-decl>
<typedef-decl name="yomp_movingai_scenario" type-id="5016fcd4" id="f1fb8bfd" />
<typedef-decl name="yomp_movingai_trip" type-id="5f1d0665" id="be2fc030" />
<typedef-decl name="yomp_vec2" type-id="fe4f23b1" id="b2c1ddca" />
<qualified-type-def type-id="f1fb8bfd" const="yes" id="3239d72d" />
<pointer-type-def type-id="3239d72d" size-in-bits="64" id="180d8005" />
<pointer-type-def type-id="f1fb8bfd" size-in-bits="64" id="65f79082" />
<pointer-type-def type-id="65f79082" size-in-bits="64" id="2cb8b878" />
<pointer-type-def type-id="be2fc030" size-in-bits="64" id="adeaed65" />
<function-decl name="yomp_movingai_scenario_load" size-in-bits="64" elf-symbol-id="yomp_movingai_scenario_load">
<parameter type-id="80f4b756" name="path" />
<parameter type-id="774054fe" name="def" />
<parameter type-id="2cb8b878" name="scenario" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_movingai_scenario_destroy" size-in-bits="64" elf-symbol-id="yomp_movingai_scenario_destroy">
<parameter type-id="65f79082" name="scenario" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_movingai_scenario_trips" size-in-bits="64" elf-symbol-id="yomp_movingai_scenario_trips">
<parameter type-id="180d8005" name="scenario" />
<parameter type-id="adeaed65" name="trips" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
</abi-instr>
</abi-corpus>
