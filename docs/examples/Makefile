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

saxpy_cpu.so: saxpy_cpu.c
	$(CC) -O3 -shared -fPIC $(UR_CFLAGS) $< -o $@

%.spv: %.cl
	clang-22 --target=spirv64v1.2 -O2 -c $< -o $@
