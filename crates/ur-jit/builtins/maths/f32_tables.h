// Constants for float, each as a sum of ever smaller parts.
static const real LN_2[] = {0x1.62e43p-1f, -0x1.05c61p-29f};
static const real LOG10_2[] = {0x1.344134p-2f, 0x1.09f7ap-26f};
static const real LOG10_E[] = {0x1.bcb7b2p-2f, -0x1.5b235ep-27f};
static const real HALF_PI[] = {0x1.921fb6p+0f, -0x1.777a5cp-25f, -0x1.ee59dap-50f};

// Minimax polynomials (Remez exchange), from the constant term up.

// (expm1(r) - r) / r^2, for |r| <= ln(2) / 2
static const real EXP[] = {
    0x1.fffffep-2f, 0x1.5554bp-3f, 0x1.555672p-5f, 0x1.12278p-7f, 0x1.6bed88p-10f};

// (log1p(f) - f) / f^2, for 1 + f within a factor of sqrt(2) of 1
static const real LOG[] = {
    -0x1.fffff8p-2f, 0x1.55555p-2f, -0x1.000424p-2f, 0x1.99a406p-3f, -0x1.5427a4p-3f,
    0x1.22701ep-3f, -0x1.0f34f8p-3f, 0x1.08523ep-3f, -0x1.38532ep-4f};

// (2 atanh(s) - 2s) / s^3 in s^2, for |s| <= 0.1716
static const real ATANH[] = {0x1.55557ap-1f, 0x1.995f46p-2f, 0x1.31d6c8p-2f};

// cbrt(1 + f) to 16 bits, for 1 + f within a factor of sqrt(2) of 1
static const real CBRT[] = {
    0x1.000056p+0f, 0x1.5538b2p-2f, -0x1.c922a8p-4f, 0x1.0cf6fap-4f, -0x1.311c14p-5f};

// (sin(r) - r) / r^3 in r^2, for r^2 <= 0.65
static const real SIN[] = {-0x1.555544p-3f, 0x1.110656p-7f, -0x1.98f398p-13f};

// (cos(r) - 1) / r^2 in r^2, likewise
static const real COS[] = {-0x1p-1f, 0x1.55553ap-5f, -0x1.6c06f8p-10f, 0x1.98d7e6p-16f};

// (atan(t) - t) / t^3 in t^2, for |t| <= 1
static const real ATAN[] = {
    -0x1.5554e8p-2f, 0x1.997b4cp-3f, -0x1.231eaap-3f, 0x1.b58114p-4f, -0x1.36b182p-4f,
    0x1.653aap-5f, -0x1.103038p-6f, 0x1.86e6dp-9f};

// (asin(s) - s) / s^3 in s^2, for |s| <= 1/2
static const real ASIN[] = {
    0x1.5555c6p-3f, 0x1.33026p-4f, 0x1.7475ap-5f, 0x1.8c68acp-6f, 0x1.59427ap-5f};

// erf(x) / x - 1 in x^2, for |x| <= 1
static const real ERF[] = {
    0x1.06eba8p-3f, -0x1.81273ep-2f, 0x1.ce2d2p-4f, -0x1.b7fbb4p-6f, 0x1.5419f6p-8f,
    -0x1.a485f8p-11f, 0x1.4ae4f4p-14f};

// erfc(a) exp(a^2) (a + 3) in (a - 3) / (a + 3), from a = 0 until erfc underflows
static const real ERFC[] = {
    0x1.12f21ep+0f, -0x1.c44c48p-1f, 0x1.2e3268p-1f, -0x1.3deacap-2f, 0x1.e99776p-4f,
    -0x1.b7bfb2p-6f, -0x1.41b744p-10f, 0x1.93c9b4p-9f, -0x1.f901p-12f, -0x1.54486p-12f};
