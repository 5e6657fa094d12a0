# Builds the SYCL programs with default flags, so that they hold only SPIR-V.
#
#   make ICPX=<icpx 2025.3> SYCL=<prefix of intel-sycl-rt 2026.2>
ICPX ?= icpx
SYCL ?= ../../target/oneapi
OUT ?= ../../target/sycl

all: $(patsubst %.cpp,$(OUT)/%,$(wildcard *.cpp))

$(OUT)/register_shim.o: register_shim.c
	mkdir -p $(OUT)
	$(CC) -c -fPIC $< -o $@

$(OUT)/%: %.cpp check.hpp $(OUT)/register_shim.o
	$(ICPX) -fsycl -nolibsycl -isystem $(SYCL)/include $< $(OUT)/register_shim.o $(SYCL)/lib/libsycl.so.9 \
	  -Wl,--wrap=__sycl_register_lib,--wrap=__sycl_unregister_lib,-rpath,$(abspath $(SYCL))/lib -o $@
