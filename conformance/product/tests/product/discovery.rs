//! Which adapters the loader takes, and what it says about the rest.

use crate::shell::{SIMULATED_GPUS, Shell};

const CPU: &str = "native_cpu:0 ";

/// With an installation in `bare` that has no adapter, first on the path.
fn bare_installation() -> Shell {
    let shell = Shell::new();
    shell.ok(
        "mkdir -p bare/{bin,lib}; cp $UR/bin/ur bare/bin; cp $UR/lib/libur_loader.so.0 bare/lib",
    );
    shell
}

#[test]
fn links_no_adapter_and_no_vendor_library() {
    let needed = Shell::new().ok("readelf -d $UR/lib/*.so.0 | grep NEEDED | grep -o '\\[.*\\.so'");
    let system =
        ["libc", "libm", "libgcc_s", "libstdc++", "libffi", "libz", "libzstd", "ld-linux-x86-64"];
    for name in needed.stdout.lines() {
        assert!(system.contains(&&name[1..name.len() - ".so".len()]), "{name} is needed");
    }
}

#[test]
fn exports_every_symbol_of_intels_loader_under_the_same_version() {
    let missing = Shell::new().ok(
        "names() { nm -D --defined-only $1/lib/libur_loader.so.0 | cut -d' ' -f3 | sort; }
         names $UR | grep -c @@LIBUR_LOADER_0.12 >&2
         comm -13 <(names $UR) <(names $ONEAPI)",
    );
    assert_eq!(missing.stdout, "");
}

#[test]
fn finds_adapters_on_either_path_and_when_forced() {
    let shell = bare_installation();
    shell.ok("mkdir 'my adapters' 'a,b'
              cp $UR/lib/libur_adapter_native_cpu.so.0 'my adapters'; cp 'my adapters'/* a,b");
    shell.ok("bare/bin/ur info").says("found no adapter");
    for setting in [
        r#"LD_LIBRARY_PATH="$PWD/my adapters""#,
        r#"UR_ADAPTERS_SEARCH_PATH="$PWD/my adapters""#,
        r#"UR_ADAPTERS_SEARCH_PATH=$' ,my adapters/ ,, \r\n'"#,
        r#"UR_ADAPTERS_SEARCH_PATH='"a,b",'"#,
        r#"UR_ADAPTERS_FORCE_LOAD=" $PWD/my adapters/libur_adapter_native_cpu.so.0,""#,
        r#"UR_ADAPTERS_FORCE_LOAD="'a,b/libur_adapter_native_cpu.so.0'""#,
    ] {
        shell.ok(&format!("{setting} bare/bin/ur info")).says_times(1, CPU).has_no_complaint();
    }
}

#[test]
fn forcing_one_adapter_leaves_out_the_others() {
    let script = "UR_ADAPTERS_FORCE_LOAD=$UR/lib/libur_adapter_cuda.so.0 ur info";
    Shell::new()
        .ok(&format!("{SIMULATED_GPUS}; {script}"))
        .says("cuda:0 ")
        .never_says("native_cpu");
}

#[test]
fn copies_in_place_of_links_are_one_adapter() {
    let shell = bare_installation();
    shell.ok("cp -L $UR/lib/libur_adapter_native_cpu.so* bare/lib");
    shell.ok("bare/bin/ur info").says_times(1, "native_cpu:");
    shell.ok("LD_LIBRARY_PATH=$UR/lib bare/bin/ur info").says_times(1, "native_cpu:");
}

#[test]
fn loads_nothing_from_the_working_directory_unasked() {
    let shell = bare_installation();
    shell.ok("cp -L $UR/lib/libur_adapter_native_cpu.so* .");
    for setting in [
        "",
        "LD_LIBRARY_PATH=",
        "LD_LIBRARY_PATH=:",
        "LD_LIBRARY_PATH=$PWD/bare:",
        "UR_ADAPTERS_SEARCH_PATH=,",
        "UR_ADAPTERS_SEARCH_PATH='\"\", '",
        "UR_ADAPTERS_FORCE_LOAD=,",
    ] {
        shell.ok(&format!("{setting} bare/bin/ur info")).never_says("native_cpu");
    }
    shell.ok("UR_ADAPTERS_SEARCH_PATH=. bare/bin/ur info").says(CPU);
}

#[test]
fn a_broken_adapter_is_explained_and_hides_no_other() {
    let shell = Shell::new();
    shell.ok("mkdir broken; cd broken
        echo text > libur_adapter_text.so.0
        head -c 20000 $UR/lib/libur_adapter_native_cpu.so.0 > libur_adapter_short.so.0
        mkdir libur_adapter_folder.so.0
        ln -s nowhere libur_adapter_dangling.so.0
        ln -s $UR/lib/libur_loader.so.0 libur_adapter_loader.so.0
        echo 'int f(void) { return 0; }' > f.c
        cc -shared f.c -o libur_adapter_plain.so.0
        cc -shared f.c -o libgone.so
        cc -shared f.c -Wl,--no-as-needed -L. -lgone -o libur_adapter_needy.so.0
        rm libgone.so");
    shell
        .ok("UR_ADAPTERS_SEARCH_PATH=broken ur info")
        .says(CPU)
        .says("text.so.0: it is not a 64-bit shared library")
        .says("short.so.0: the file is cut short")
        .says("folder.so.0: it is not a file")
        .says("dangling.so.0: No such file")
        .says("loader.so.0: it is a loader")
        .says("plain.so.0: it is not an adapter")
        .says("needy.so.0: libgone.so: cannot open");
}

#[test]
fn a_mistake_in_a_variable_is_named() {
    let shell = Shell::new();
    for (name, value, cause) in [
        ("UR_ADAPTERS_FORCE_LOAD", "missing.so", "No such file"),
        ("UR_ADAPTERS_FORCE_LOAD", "'\"open'", "is not closed"),
        ("UR_ADAPTERS_SEARCH_PATH", "/usr/lib:/lib", "commas"),
        ("UR_ADAPTERS_SEARCH_PATH", "$'\\xff'", "not UTF-8"),
        ("UR_ADAPTERS_DEEP_BIND", "maybe", "neither 1 nor 0"),
        ("ONEAPI_DEVICE_SELECTOR", "cuda:gpu:2", "extra colon"),
        ("UR_ENABLE_LAYERS", "leaks", "UR_LAYER_LEAK_CHECKING, UR_LAYER_LIFETIME_VALIDATION"),
        ("UR_LOG_LOADER", "level:loud", "unknown level"),
        ("UR_LOG_NATIVE_CPU", "output:file,no/folder", "cannot open"),
        ("UR_TRACE_FILE", "no/folder", "cannot write"),
    ] {
        shell.run(&format!("{name}={value} ur info")).says(&format!("{name}: ")).says(cause);
    }
}

#[test]
fn the_selector_picks_among_real_devices() {
    let shell = Shell::new();
    let selected = |selector: &str| {
        let script = format!(
            "{SIMULATED_GPUS}; ONEAPI_DEVICE_SELECTOR={selector} ur info | grep -o '^[a-z_]*:[0-9]'"
        );
        shell.ok(&script).stdout.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(selected("'*:0'"), "cuda:0 hip:0 native_cpu:0");
    assert_eq!(selected("'!*:gpu'"), "native_cpu:0");
    assert_eq!(selected("$' CUDA : 1 ;; Native_CPU:*;\\r\\n'"), "cuda:1 native_cpu:0");
    assert_eq!(selected("'hip:0,1;!hip:0'"), "hip:1");
}

#[test]
fn the_log_explains_each_file() {
    let shell = Shell::new();
    shell.ok("UR_LOG_LOADER='Level: INFO; output:file,my log;' ur info").has_no_complaint();
    assert!(shell.read("my log").contains("libur_adapter_native_cpu.so.0"));
}

#[test]
fn init_and_teardown_are_counted_and_repeatable() {
    let shell = Shell::with_program("lifecycle");
    for layers in ["", "full_validation"] {
        shell
            .ok(&format!(
                "ONEAPI_DEVICE_SELECTOR=native_cpu:* UR_ENABLE_LAYERS={layers} ./lifecycle"
            ))
            .says("callback: <NATIVE_CPU>")
            .never_says("leaked");
    }
}
