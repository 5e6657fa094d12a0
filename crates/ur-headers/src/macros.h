#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Packs and unpacks an `ur_api_version_t`.
#define UR_MAKE_VERSION(major, minor) (((major) << 16) | ((minor) & 0xffff))
#define UR_MAJOR_VERSION(version) ((version) >> 16)
#define UR_MINOR_VERSION(version) ((version) & 0xffff)

#define UR_BIT(index) (1 << (index))

#ifndef UR_APICALL
#define UR_APICALL
#endif
#ifndef UR_APIEXPORT
#define UR_APIEXPORT __attribute__((visibility("default")))
#endif
#ifndef UR_DLLEXPORT
#define UR_DLLEXPORT __attribute__((visibility("default")))
#endif
