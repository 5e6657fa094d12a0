//! Images, through the builtins in `ur-jit/builtins/images`.
//!
//! An image is the address of its descriptor, a sampler is the top 12 bits of a word, and a
//! sampled image is the two together. A bindless handle is one of those as an integer.

use spirv::{ImageOperands, Op};

use super::{Site, Translator};
use crate::Result;
use crate::binary::Instruction;
use crate::emit::Value;
use crate::types::{F32, I32, I64, POINTER, Type, VOID};
use crate::unit::{Detail, Image};

const TEXEL_ALIGN: u32 = 16;
const ATTRIBUTES: &str = "nounwind willreturn";

fn is_texel(ty: Type) -> bool {
    ty.is_number() && ty.lanes <= 4 && (8..=32).contains(&ty.bits())
}

/// The lane type in which the builtins take or give a texel of this type.
fn lane_type(texel: Type) -> Type {
    if texel.is_float() { F32 } else { I32 }
}

impl<'a> Translator<'a> {
    pub(super) fn image(&mut self, Site { mut at, ty, .. }: Site<'a>) -> Result<Value> {
        use Op::*;
        if let ConvertHandleToImageINTEL
        | ConvertHandleToSamplerINTEL
        | ConvertHandleToSampledImageINTEL = at.op
        {
            let handle = self.unsigned(&mut at, I64)?;
            return Ok(self.b.bitcast(handle, POINTER));
        }
        let (image, kind) = self.image_operand(&mut at)?;
        match at.op {
            SampledImage | Image => {
                let word = self.b.bitcast(image, I64);
                let mut word = self.b.with("and", word, crate::sampler::ADDRESS_MASK.into());
                if at.op == SampledImage {
                    let sampler = self.exact(&mut at, POINTER)?;
                    let sampler = self.b.bitcast(sampler, I64);
                    word = self.b.binary("or", word, sampler);
                }
                Ok(self.b.bitcast(word, POINTER))
            }
            ImageRead | ImageFetch => {
                let [x, y, z] = self.coordinates(&mut at, I32, kind.axes())?;
                self.texel(ty, "ur_image_read", &[image, x, y, z])
            }
            ImageSampleExplicitLod => {
                let [x, y, z] = self.coordinates(&mut at, F32, kind.axes())?;
                let level = self.level(&mut at, image, kind)?;
                let [dimensions, arrayed] =
                    [kind.dimensions, kind.arrayed.into()].map(|n| I32.constant(n.into()));
                self.texel(ty, "ur_image_sample", &[image, dimensions, arrayed, x, y, z, level])
            }
            _ => {
                require!(ty.is_int() && ty.lanes <= 4, "its result is {ty}, not integers");
                let answer = |axis: u8| match at.op {
                    ImageQueryFormat => self.b.call(I32, "ur_image_type", &[image], ATTRIBUTES),
                    ImageQueryOrder => self.b.call(I32, "ur_image_order", &[image], ATTRIBUTES),
                    _ if axis >= kind.axes() => I32.zero(),
                    _ => self.b.call(
                        I32,
                        "ur_image_extent",
                        &[image, I32.constant(axis.into())],
                        ATTRIBUTES,
                    ),
                };
                let lanes: Vec<_> = (0..ty.lanes).map(answer).collect();
                let answers = self.b.vector(&lanes);
                Ok(self.b.resize(answers, ty.element(), false))
            }
        }
    }

    pub(super) fn image_write(&mut self, mut at: Instruction) -> Result<()> {
        let (image, kind) = self.image_operand(&mut at)?;
        let [x, y, z] = self.coordinates(&mut at, I32, kind.axes())?;
        let texel = self.such(&mut at, "a texel", is_texel)?;
        let lane = lane_type(texel.ty);
        let is_float = I32.constant(texel.ty.is_float().into());
        let wide = self.b.resize(texel, lane, false);
        let mut lanes = self.b.lanes(wide);
        lanes.resize(4, lane.zero());
        let (lanes, address) = (self.b.vector(&lanes), self.allocate(lane.times(4), TEXEL_ALIGN)?);
        self.b.store(lanes, address, TEXEL_ALIGN);
        // A narrow integer has no sign here, so the builtin must not saturate it.
        let bits = I32.constant(texel.ty.bits().into());
        self.b.call(VOID, "ur_image_write", &[image, x, y, z, is_float, bits, address], ATTRIBUTES);
        Ok(())
    }

    fn image_operand(&mut self, at: &mut Instruction) -> Result<(Value, Image)> {
        let (_, &Detail::Image(kind)) = self.unit.described(self.next_type(*at)?)? else {
            return Err(invalid!("its operand is not an image"));
        };
        Ok((self.exact(at, POINTER)?, kind))
    }

    /// The first `count` lanes of the next operand as `ty`, and zeroes after them.
    fn coordinates(&mut self, at: &mut Instruction, ty: Type, count: u8) -> Result<[Value; 3]> {
        let fits = |given: Type| {
            given.lanes >= count && (given.is_int() || given.is_float() && ty.is_float())
        };
        let given = self.such(at, "a coordinate for each dimension", fits)?;
        let all = if given.ty.is_float() == ty.is_float() {
            self.b.resize(given, ty, true)
        } else {
            self.b.cast("sitofp", given, given.ty.with(ty))
        };
        Ok([0, 1, 2].map(|axis| if axis < count { self.b.lane(all, axis) } else { ty.zero() }))
    }

    /// The mipmap level that the remaining operands ask for.
    fn level(&mut self, at: &mut Instruction, image: Value, kind: Image) -> Result<Value> {
        let operands = ImageOperands::from_bits_retain(at.word()?)
            - ImageOperands::SIGN_EXTEND
            - ImageOperands::ZERO_EXTEND;
        if operands == ImageOperands::LOD {
            return Ok(self.coordinates(at, F32, 1)?[0]);
        }
        if operands != ImageOperands::GRAD {
            return Err(unsupported!("only the image operands Lod and Grad are supported"));
        }
        let gradients = [
            self.coordinates(at, F32, kind.dimensions)?,
            self.coordinates(at, F32, kind.dimensions)?,
        ];
        Ok(self.b.call(
            F32,
            "ur_image_level",
            &[&[image], gradients.as_flattened()].concat(),
            ATTRIBUTES,
        ))
    }

    /// Calls a builtin that reads a texel, and gives that as `ty`.
    fn texel(&mut self, ty: Type, builtin: &str, arguments: &[Value]) -> Result<Value> {
        require!(is_texel(ty), "its result is {ty}, not a texel");
        let whole = lane_type(ty).times(4);
        let address = self.allocate(whole, TEXEL_ALIGN)?;
        let as_float = I32.constant(ty.is_float().into());
        self.b.call(VOID, builtin, &[arguments, &[as_float, address]].concat(), ATTRIBUTES);
        let whole = self.b.load(whole, address, TEXEL_ALIGN);
        let lanes = self.b.lanes(whole);
        let wanted = self.b.vector(&lanes[..ty.lanes.into()]);
        Ok(self.b.resize(wanted, ty.element(), false))
    }
}

impl Image {
    /// Its dimensions, and one more for the layers of an array.
    fn axes(self) -> u8 {
        self.dimensions + u8::from(self.arrayed)
    }
}
