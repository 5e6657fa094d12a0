# Builds the examples with pkg-config. Set PKG_CONFIG_PATH to the installation's lib/pkgconfig.
CFLAGS = -O2 -Wall -Wextra
UR_CFLAGS := $(shell pkg-config --cflags libur_loader)
UR_LIBS := $(shell pkg-config --libs libur_loader)

all: saxpy events saxpy.spv saxpy_cpu.so

saxpy: saxpy.c common.h
	$(CC) -std=c99 $(CFLAGS) $(UR_CFLAGS) $< $(UR_LIBS) -o $@

events: events.cpp common.h
	$(CXX) -std=c++17 $(CFLAGS) $(UR_CFLAGS) $< $(UR_LIBS) -o $@

halo: halo.c common.h halo.spv
	mpicc -std=c99 $(CFLAGS) $(UR_CFLAGS) $< $(UR_LIBS) -o $@

CUDA_HOME ?= /usr/local/cuda
cublas: cublas.c common.h
	$(CC) -std=c11 $(CFLAGS) $(UR_CFLAGS) -I$(CUDA_HOME)/include $< $(UR_LIBS) \
	    -L$(CUDA_HOME)/lib64 -L$(CUDA_HOME)/lib64/stubs -lcublas -lcuda -o $@

saxpy_cpu.so: saxpy_cpu.c
	$(CC) -O3 -shared -fPIC $(UR_CFLAGS) $< -o $@

%.spv: %.cl
	clang-22 --target=spirv64v1.2 -O2 -c $< -o $@
